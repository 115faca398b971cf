import { tableSizesOf } from '@ninelives/engine';
import type { RulesChoice } from '@ninelives/events';

export interface TableChoice extends RulesChoice {
  seats: number;
}

/** Every edition, and each with the pack that it takes. */
export const GAMES: readonly RulesChoice[] = [
  { edition: 'original' },
  { edition: 'original-2025' },
  { edition: 'zombie' },
  { edition: 'zombie-en' },
  { edition: 'party' },
  { edition: 'original-2025', packs: ['imploding'] },
  { edition: 'party', packs: ['imploding'] },
];

/** A row of tables that takes the games in turn, and goes through every size of each. */
export function tableAt(index: number, games = GAMES): TableChoice {
  const game = games[index % games.length] ?? { edition: 'original' };
  const sizes = tableSizesOf(game);
  return { ...game, seats: sizes[Math.floor(index / games.length) % sizes.length] ?? 2 };
}

export const titleOf = ({ edition, packs = [] }: RulesChoice): string => [edition, ...packs].join(' + ');
