import type { EditionId } from '@ninelives/events';
import type { Result } from './ratings/results.ts';
import type { Standing } from './ratings/standings.ts';

export interface CommunityTables {
  /** The lobby that is filling for each kind of table. Its column `seen` is for nodes of 0.1.0 alone. */
  quick_lobbies: {
    /** Bots' accounts have lobbies of their own. */
    edition: EditionId | `${EditionId} for bots`;
    seats: number;
    match_id: string;
  };

  /** The rest are projections. A trigger on `matches` fills this queue. */
  untallied_matches: { match_id: string };
  /** `standing` is the player's after the match, if it counts. Standings are wrong from the first `stale` row on. */
  results: Result & { voided: boolean; stale: boolean; standing: Standing | null };
  ratings: { edition: EditionId; player_id: string; rating: number; matches: number; wins: number };
  /** One row, raised by every write of standings, so that a node which worked from older ones writes nothing. */
  ratings_version: { version: number };
}

declare module '../platform/storage/tables.ts' {
  interface Tables extends CommunityTables {}
}
