import { type Card, isKitten, type Slot } from '@ninelives/events';
import { hasTag, KITTEN_RULES } from '../cards/index.ts';
import { kittenChance, plainChance } from '../knowledge/chances.ts';
import type { Game } from '../state/game.ts';
import { kittensInPile } from '../state/kittens.ts';
import { handOf, isAlive, knownCards } from '../state/seats.ts';
import type { Caution, Style } from './styles.ts';
import { SAVER_WORTH } from './worth.ts';

/** What a bot makes of the match as its seat knows it. */
export interface Situation {
  known: Game;
  style: Style;
  seat: number;
  hand: readonly Card[];
  /** Which of a style's thresholds apply. A saver is no help against a kitten on top that kills at once. */
  footing: keyof Caution;
  /** The other living seats, in the order in which they play after this one. */
  rivals: readonly number[];
  /** The chance that the top card does harm, and what that would be after a shuffle. */
  risk: number;
  shuffledRisk: number;
  knowsTop: boolean;
}

export function livingAfter(known: Game, seat: number): number[] {
  const { length } = known.seats;
  const living: number[] = [];
  for (let step = 1; step < length; step++) {
    const other = (seat + step * known.direction + length) % length;
    if (isAlive(known, other)) living.push(other);
  }
  return living;
}

/** Who draws the card at a depth if nobody plays anything, while the seat on turn still has `owed` to draw. */
export function drawerOf(known: Game, depth: number, owed = known.owed): number {
  const round = [...livingAfter(known, known.turn), known.turn];
  return depth < owed ? known.turn : (round[(depth - owed) % round.length] ?? known.turn);
}

const whenDrawn = (slot: Slot | undefined) => (isKitten(slot) ? KITTEN_RULES[slot].whenDrawn : undefined);
export const doesHarm = (slot: Slot | undefined): boolean => isKitten(slot) && whenDrawn(slot) !== 'goes-back';
export const killsAtOnce = (slot: Slot | undefined): boolean => whenDrawn(slot) === 'kills';

/** The chance that the card at a depth does harm to whoever draws it. */
export function riskAt({ known, style }: Pick<Situation, 'known' | 'style'>, depth: number): number {
  const slot = known.drawPile[depth];
  if (slot !== null) return Number(doesHarm(slot));
  return style.countsCards ? kittenChance(known, depth) : plainChance(known, depth);
}

/** A kitten costs a saver, or else the match. */
export const kittenCost = ({ footing }: Situation): number => (footing === 'saved' ? SAVER_WORTH : 2 * SAVER_WORTH);

/** The odds read nothing into what rivals do. The last discards tell whether one has just hidden or dodged a kitten. */
function suspicion({ discard, pending, drawPile, attacked, owed, ruleset }: Game, seat: number, style: Style): number {
  if (pending && pending.seat !== seat && hasTag(pending.effect, 'dodge')) return style.fearOfDodge;
  if (drawPile.some(Boolean)) return 0;
  const index = discard.findLastIndex((card) => card !== 'nope');
  if (discard[index] === ruleset.saver) return style.fearOfPlant;
  if (style.fearOfDodge === 0 || !hasTag(discard[index], 'dodge')) return 0;
  const hadLooked = hasTag(
    discard.findLast((card, place) => place < index && card !== 'nope'),
    'peek',
  );
  return hadLooked || (attacked && owed > 1) ? style.fearOfDodge : 0;
}

export function readSituation(known: Game, seat: number, style: Style): Situation {
  const hand = knownCards(handOf(known, seat));
  const [top] = known.drawPile;
  const plainRisk = riskAt({ known, style }, 0);
  return {
    known,
    style,
    seat,
    hand,
    footing: hand.includes(known.ruleset.saver) && !killsAtOnce(top) ? 'saved' : 'unsaved',
    rivals: livingAfter(known, seat),
    risk: top || plainRisk === 0 ? plainRisk : Math.max(plainRisk, suspicion(known, seat, style)),
    shuffledRisk: kittensInPile(known).length / Math.max(known.drawPile.length, 1),
    knowsTop: Boolean(top),
  };
}
