import { DECK_CARDS, type Deck, type EditionId, type PackId, type RulesChoice } from '@ninelives/events';
import { EDITIONS } from './editions.ts';

export interface Pack {
  id: PackId;
  /** These join the deck at every table size. */
  deck: Deck;
  /** The editions that it is made for. With a deck of one's own, it goes with any. */
  editions: readonly EditionId[];
  extraSeats: number;
}

export const PACKS: Readonly<Record<PackId, Pack>> = {
  imploding: {
    id: 'imploding',
    deck: {
      'targeted-attack': 3,
      'alter-the-future': 4,
      'draw-from-the-bottom': 4,
      'feral-cat': 4,
      reverse: 4,
      'imploding-kitten': 1,
    },
    editions: ['party', 'original-2025'],
    extraSeats: 1,
  },
};

/** The cards of two boxes together, but for their kittens and savers. */
function mixed(one: EditionId, other: EditionId): Deck {
  const counts = DECK_CARDS.map((card) => [card, (EDITIONS[one].deck[card] ?? 0) + (EDITIONS[other].deck[card] ?? 0)]);
  return Object.fromEntries(counts.filter(([, count]) => count !== 0));
}

/** House rules that a host can choose by name. */
export const READY_MADE = {
  'zombie-for-ten': { edition: 'zombie', houseRules: { deck: mixed('zombie', 'original') } },
} as const satisfies Record<string, RulesChoice>;
