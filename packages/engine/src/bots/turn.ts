// A bot reads a card by its steps and tags, so it can play a new one that is made of old primitives.
import type { Card, Effect, Move, MoveOf } from '@ninelives/events';
import { EFFECTS, hasTag, type Step } from '../cards/index.ts';
import { happens, type Random } from '../chance/random.ts';
import { expectedHands } from '../knowledge/hands.ts';
import { checkMove } from '../rules/moves.ts';
import { effectOf } from '../rules/plays.ts';
import { handOf, holdsAny } from '../state/seats.ts';
import { kittenCost, riskAt, type Situation } from './situation.ts';
import { countedSteal, plainSteal } from './steals.ts';
import { bestOf, SAVER_WORTH, worthOf } from './worth.ts';

/** The rival that is least able to survive a kitten. */
function weakestRival({ known, rivals, style }: Situation): number | undefined {
  const expected = style.countsCards ? expectedHands(known) : undefined;
  const savers = (rival: number) => expected?.(rival).get(known.ruleset.saver) ?? 0;
  return bestOf(rivals, (rival) => -handOf(known, rival).length - SAVER_WORTH * savers(rival));
}

/** The legal play of one card that costs least. `costOf` gives undefined for an effect that will not do. */
function cheapestPlay(situation: Situation, costOf: (effect: Effect) => number | undefined): Move | undefined {
  const { known, seat, hand } = situation;
  const plays = hand.flatMap((card) => {
    const effect = effectOf(known, [card]);
    const cost = typeof effect === 'string' ? costOf(effect) : undefined;
    if (typeof effect !== 'string' || cost === undefined) return [];
    const move: MoveOf<'play'> = { type: 'play', cards: [card] };
    if (EFFECTS[effect].target) move.target = weakestRival(situation);
    // A copy costs a little more than the card itself, since a Clone could have been anything.
    const price = worthOf(effect as Card) + (card === effect ? 0 : 0.1);
    return checkMove(known, seat, move) ? [] : [{ move, cost: price + cost }];
  });
  return bestOf(plays, ({ cost }) => -cost)?.move;
}

const hasStep = (effect: Effect, test: (step: Step) => boolean) => EFFECTS[effect].steps.some(test);

export const endsAllTurns = (effect: Effect): boolean =>
  hasStep(effect, (step) => step.do === 'attack' || (step.do === 'end-turn' && step.all));

/** A way out that leaves some risk must cut it by this much. */
const WORTHWHILE = 1.5;
/** What a safe card drawn is worth, and what it costs to face the same top card again for a further turn. */
const FRESH_CARD = 1.5;
const TURN_LEFT = 4;
/** A shuffle spares the rivals too, so it is the last resort. */
const SHUFFLING = 3;

/** Cards that the dead give to the pile thin its kittens out. */
function riskAfterShuffle({ known, shuffledRisk, style }: Situation, effect: Effect): number {
  const buries = hasStep(effect, (step) => step.do === 'collect' && step.to === 'pile');
  const added = buries && style.countsCards ? known.dead.filter((seat) => holdsAny(known, seat)).length : 0;
  return (shuffledRisk * known.drawPile.length) / (known.drawPile.length + added);
}

/** What a way out of the draw costs, besides its card. */
function costOfDodging(situation: Situation, effect: Effect): number | undefined {
  const { known, risk } = situation;
  if (hasTag(effect, 'shuffle')) return risk > riskAfterShuffle(situation, effect) * WORTHWHILE ? SHUFFLING : undefined;
  if (hasTag(effect, 'reorder'))
    return riskAt(situation, 1) * riskAt(situation, 2) < 1 && known.drawPile.length > 1 ? -FRESH_CARD : undefined;
  if (!hasTag(effect, 'dodge')) return undefined;
  if (endsAllTurns(effect)) return known.owed > 1 && hasTag(effect, 'attack') ? -1 : 0;

  const left = known.owed > 1 ? TURN_LEFT : 0;
  const fromBottom = hasStep(effect, (step) => step.do === 'draw-bottom');
  if (!fromBottom) return hasStep(effect, (step) => step.do === 'ask') ? left - FRESH_CARD : left;
  const otherRisk = riskAt(situation, known.drawPile.length - 1);
  return risk > otherRisk * WORTHWHILE ? left - FRESH_CARD + otherRisk * kittenCost(situation) : undefined;
}

/** A card that also reorders is a way out as well, so it is kept until one is needed. */
const costOfLooking = (effect: Effect) => (hasTag(effect, 'peek') && !hasTag(effect, 'reorder') ? 0 : undefined);

/** Steal, then look, then get out of the way if need be; otherwise draw. */
export function chooseTurn(situation: Situation, random: Random): Move {
  const { style, footing, risk, knowsTop } = situation;
  const steal = style.countsCards ? countedSteal(situation) : plainSteal(situation, random);
  if (steal) return steal;

  const isCurious = !knowsTop && risk > 0 && risk < 1 && (risk >= style.peekAt[footing] || happens(style.whim, random));
  const peek = isCurious ? cheapestPlay(situation, costOfLooking) : undefined;
  if (peek) return peek;

  const wayOut =
    risk >= style.dodgeAt[footing] && cheapestPlay(situation, (effect) => costOfDodging(situation, effect));
  const isDoomed = risk === 1 && footing === 'unsaved' && style.countsCards;
  return wayOut || ((isDoomed ? countedSteal(situation, true) : undefined) ?? { type: 'draw' });
}
