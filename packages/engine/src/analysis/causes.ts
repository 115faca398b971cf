// What, besides the move itself, can have changed a seat's chance in the events of one move.
import { isKitten, type UnchainedEvent } from '@ninelives/events';
import { kittenChance } from '../knowledge/chances.ts';
import { depthDrawn } from '../knowledge/pile.ts';
import type { Game } from '../state/game.ts';
import { handOf } from '../state/seats.ts';
import type { Retrospect } from './retrospect.ts';

/** Whether the seat could not have told how a draw would turn out. Of a rival's card it sees only if it is a kitten. */
function isOpenDraw(event: Extract<UnchainedEvent, { type: 'drew' }>, known: Game, seat: number): boolean {
  const isBlindDig = known.prompt?.kind === 'dig' && event.depth === undefined;
  const depths = isBlindDig ? [0, 1] : [depthDrawn(event, known.drawPile)];
  return depths.some((depth) => {
    const chance = kittenChance(known, depth);
    return known.drawPile[depth] === null && chance < 1 && (chance > 0 || event.seat === seat);
  });
}

function isChance(event: UnchainedEvent, known: Game, seat: number, truth: boolean): boolean {
  // Whatever moves the top card may turn up a face-up kitten whose place the seat did not know.
  const mayTurnUp = known.faceUp.some((card) => !known.drawPile.includes(card));
  switch (event.type) {
    case 'drew':
      return isOpenDraw(event, known, seat) || (mayTurnUp && !isKitten(event.card));
    case 'shuffled':
      return truth || known.faceUp.length > 0;
    case 'foresaw':
      return event.cards?.some((_, depth) => known.drawPile[depth] === null) ?? false;
    case 'dug':
      return event.card !== undefined && known.drawPile[0] === null;
    case 'stole':
      return (truth || event.card !== undefined) && handOf(known, event.target).some((slot) => slot !== event.card);
    default:
      return false;
  }
}

/** Whether chance had a hand in these events, as far as the seat could see. */
export const hasChance = (events: readonly UnchainedEvent[], match: Retrospect<number>, truth: boolean): boolean =>
  events.some((event) => isChance(event, match.before(event.seq), match.viewer, truth));

/** A demand for a card turns on what a rival has kept, which is the rival's doing. */
export const showsRivalsHand = (events: readonly UnchainedEvent[]): boolean =>
  events.some(({ type }) => type === 'took' || type === 'missed');
