// A Now card can wait for the bot's own turn, so it is played sooner only when the moment makes it worth more.
import type { Move, MoveOf } from '@ninelives/events';
import { hasTag } from '../cards/index.ts';
import { legalMoves } from '../rules/legal.ts';
import { handOf, isAlive } from '../state/seats.ts';
import { drawerOf, kittenCost, riskAt, type Situation } from './situation.ts';
import { feeds } from './steals.ts';
import { bestOf, SAVER_WORTH, totalWorth } from './worth.ts';

/** A shuffle puts the rival on turn at risk again if it was safe, and spares the bot a kitten that is coming to it. */
function gainOfShuffling(situation: Situation): number {
  const { known, seat, rivals, shuffledRisk } = situation;
  if (!isAlive(known, seat)) return 0;
  // A rival who has looked will not draw a kitten, whatever lies on top.
  const hasLooked = known.hunches.lookers.some((looker) => looker.seat === known.turn);
  const rivalRisk = hasLooked && !situation.knowsTop ? 0 : riskAt(situation, 0);
  const isNext = drawerOf(known, known.owed) === seat;
  const spared = isNext ? Math.max(riskAt(situation, known.owed) - shuffledRisk, 0) : 0;
  return ((shuffledRisk - rivalRisk) * SAVER_WORTH) / rivals.length + spared * kittenCost(situation);
}

/** The dead feed themselves. The living wait for a rival to be down to one card, which is likely to be its saver. */
function gainOfFeeding({ known, seat, rivals }: Situation, target: number): number {
  if (!isAlive(known, seat)) return target === seat ? SAVER_WORTH : 0;
  const cornered = rivals.filter((rival) => handOf(known, rival).length === 1).length;
  return (cornered * SAVER_WORTH) / rivals.length - handOf(known, target).length / SAVER_WORTH;
}

export function chooseInterruption(situation: Situation): Move | undefined {
  function gainOf({ cards, target }: MoveOf<'play'>): number {
    if (hasTag(cards[0], 'shuffle')) return gainOfShuffling(situation) - totalWorth(cards);
    return cards.every(feeds) && target !== undefined ? gainOfFeeding(situation, target) - totalWorth(cards) : 0;
  }
  const plays = legalMoves(situation.known, situation.seat).filter((move) => move.type === 'play');
  const best = bestOf(plays, gainOf);
  return best && gainOf(best) > 0 ? best : undefined;
}
