import type { Pending } from '@ninelives/events';
import { EFFECTS, hasTag } from '../cards/index.ts';
import { happens, type Random } from '../chance/random.ts';
import { type Game, isNoped } from '../state/game.ts';
import { isAlive } from '../state/seats.ts';
import { kittenCost, livingAfter, riskAt, type Situation } from './situation.ts';
import { swingOf } from './steals.ts';
import { cheapestCard, SAVER_WORTH, totalWorth, worthOf } from './worth.ts';

/** What a rival's steal would take from this bot. */
function lossTo({ hand, seat }: Situation, { effect, target, name }: Pending): number {
  if (target !== seat || !hasTag(effect, 'steal')) return 0;
  if (name !== null) return hand.includes(name) ? worthOf(name) : 0;
  return effect === 'pair' ? totalWorth(hand) / hand.length : worthOf(cheapestCard(hand));
}

/** Who faces the top card if this dodge happens. */
export function nextToDraw(known: Game, { seat, effect, target }: Pending): number | undefined {
  const reverses = EFFECTS[effect].steps.some((step) => step.do === 'reverse');
  return target ?? livingAfter(known, seat).at(reverses ? -1 : 0);
}

/** What this bot stands to lose if a rival's action happens. */
function harmOf(situation: Situation, action: Pending): number {
  const { known, seat, risk, shuffledRisk, rivals } = situation;
  const { effect } = action;
  if (!isAlive(known, seat)) return 0;
  const rivalSpared = (chance: number) => (chance * SAVER_WORTH) / rivals.length;
  if (hasTag(effect, 'shuffle')) return 2 * rivalSpared(risk - shuffledRisk);
  if (hasTag(effect, 'reorder'))
    return rivalSpared(risk) + (rivals.at(-1) === action.seat ? risk * kittenCost(situation) : 0);
  if (hasTag(effect, 'peek')) return rivalSpared(risk) / 2;
  if (effect === 'five') return action.name ? worthOf(action.name) / rivals.length : 0;
  if (!hasTag(effect, 'dodge')) return swingOf(situation, lossTo(situation, action));
  if (nextToDraw(known, action) !== seat) return 0;
  const passedOn = Math.min(1, risk + (hasTag(effect, 'attack') ? riskAt(situation, 1) : 0));
  return passedOn * kittenCost(situation) + rivalSpared(risk);
}

/** What it stands to lose if its own action is foiled. */
function needOf(situation: Situation, { effect, name, cards }: Pending): number {
  const isWayOut = hasTag(effect, 'dodge') || hasTag(effect, 'shuffle') || hasTag(effect, 'reorder');
  if (isWayOut) return situation.risk * kittenCost(situation);
  return name ? swingOf(situation, worthOf(name)) : totalWorth(cards);
}

export function wantsToNope(situation: Situation, random: Random): boolean {
  const { known, seat, style, hand } = situation;
  const action = known.pending;
  if (!action || !hand.includes('nope')) return false;
  const isFoiled = isNoped(action);
  if (action.seat === seat) return isFoiled && needOf(situation, action) >= style.nopeAt;
  return !isFoiled && (harmOf(situation, action) >= style.nopeAt || happens(style.whim, random));
}
