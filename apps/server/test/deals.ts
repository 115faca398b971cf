import { create, decide, fold, seedFromText } from '@ninelives/engine';
import { useNode } from './nodes.ts';
import { PATIENT_CLOCK, seatTable } from './wire.ts';

/** The first seed whose deal, for the players that `seatTable` seats, passes `isWanted`. */
function findSeed(edition, people, isWanted) {
  for (let attempt = 0; attempt < 20_000; attempt++) {
    const seed = seedFromText(`deal ${attempt}`);
    const settings = {
      match: 'm',
      at: 0,
      edition,
      seats: people,
      clock: PATIENT_CLOCK,
      visibility: 'public',
      host: null,
    };
    let game = fold([create({ ...settings, seed })]);
    for (let seat = 0; seat < people; seat++) {
      game = decide(game, { type: 'join', at: 0, name: 'A', player: `p${seat}`, entropy: `entropy ${seat}` }).game;
    }
    if (game.turn === 0 && isWanted(game)) return seed;
  }
  throw new Error('No seed gives that deal.');
}

/** A node whose `deal(isWanted, settings)` seats people at an honest deal of the wanted kind, with seat 0 to move. */
export function useDealingNode(servers, options = {}) {
  let seed = seedFromText('any deal');
  const node = useNode(servers, { ...options, newSeed: () => seed });
  node.deal = (isWanted, { edition = 'original', people = 3, urls = node.url, ...settings } = {}) => {
    seed = findSeed(edition, people, isWanted);
    return seatTable(urls, { edition, people, ...settings });
  };
  return node;
}

export const kittenOnTop = ({ drawPile }) => drawPile[0] === 'exploding-kitten';
export const safeTop = ({ drawPile }) => !drawPile.slice(0, 6).includes('exploding-kitten');
export const skipMeetsTwoNopes = ({ hands }) =>
  hands[0].includes('skip') && hands.slice(1).every((hand) => hand.includes('nope'));
