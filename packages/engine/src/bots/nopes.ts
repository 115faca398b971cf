import type { Pending } from '@ninelives/events';
import type { Random } from '../chance/random.ts';
import { happens } from '../chance/random.ts';
import { riskAt } from '../knowledge/chances.ts';
import { isDodge, livingAfter, type Situation } from './situation.ts';
import { swingOf } from './steals.ts';
import { cheapestCard, SAVER_WORTH, totalWorth, worthOf } from './worth.ts';

/** A kitten costs a saver, or else the match. */
const kittenCost = ({ footing }: Situation) => (footing === 'saved' ? SAVER_WORTH : 2 * SAVER_WORTH);

const isShuffle = ({ effect }: Pending) =>
  effect === 'shuffle' || effect === 'shuffle-now' || effect === 'grave-robber';
const isAttack = ({ effect }: Pending) => effect === 'attack' || effect === 'attack-of-the-dead';

/** What a rival's steal would take from this bot. */
function lossTo({ hand, seat }: Situation, { effect, target, name }: Pending): number {
  if (target !== seat) return 0;
  if (effect === 'favor') return worthOf(cheapestCard(hand));
  if (effect === 'pair') return totalWorth(hand) / hand.length;
  return name !== null && hand.includes(name) ? worthOf(name) : 0;
}

/** What this bot stands to lose if a rival's action happens. */
function harmOf(situation: Situation, action: Pending): number {
  const { view, seat, risk, shuffledRisk, rivals } = situation;
  if (!view.seats[seat]?.alive) return 0;
  const rivalSpared = (chance: number) => (chance * SAVER_WORTH) / rivals.length;
  if (isShuffle(action)) return 2 * rivalSpared(risk - shuffledRisk);
  if (action.effect === 'see-the-future') return rivalSpared(risk) / 2;
  if (action.effect === 'five') return action.name ? worthOf(action.name) / rivals.length : 0;
  if (!isDodge(action.effect)) return swingOf(situation, lossTo(situation, action));
  if (livingAfter(view, action.seat)[0] !== seat) return 0;
  const passedOn = Math.min(1, risk + (isAttack(action) ? riskAt(view, 1) : 0));
  return passedOn * kittenCost(situation) + rivalSpared(risk);
}

/** What it stands to lose if its own action is foiled. */
function needOf(situation: Situation, action: Pending): number {
  if (isDodge(action.effect) || isShuffle(action)) return situation.risk * kittenCost(situation);
  return action.name ? swingOf(situation, worthOf(action.name)) : totalWorth(action.cards);
}

export function wantsToNope(situation: Situation, random: Random): boolean {
  const { view, seat, style } = situation;
  const action = view.pending;
  if (!action) return false;
  const isFoiled = action.nopes % 2 === 1;
  if (action.seat === seat) return isFoiled && needOf(situation, action) >= style.nopeAt;
  return !isFoiled && (harmOf(situation, action) >= style.nopeAt || happens(style.whim, random));
}
