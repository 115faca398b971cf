import type { Annotation, EditionId, MatchSummary, Status, Visibility } from '@ninelives/events';
import type { ColumnType } from 'kysely';

export interface MatchTables {
  /** `body` is the line of the log. The last event of a player's move has a `move_key`, to find a repeat by. */
  events: { match_id: string; seq: number; body: string; move_key: string | null };
  /** What is stored beside each log. `number` counts from 1, and `body` is JSON. */
  annotations: { match_id: string; number: number; type: Annotation['type']; body: string };
  /** Where each log ends. `base_seq` is `seq + annotations` before the last append; `live` is `due_at is not null`. */
  heads: {
    match_id: string;
    seq: number;
    annotations: number;
    base_seq: number;
    due_at: number | null;
    live: boolean;
    format: number;
    rules: number;
  };

  /** These two are projections for lists, written with the events that change them. */
  matches: {
    id: string;
    edition: EditionId;
    /** The packs and house rules, or null if there are none. */
    changes: ColumnType<Pick<MatchSummary, 'packs' | 'houseRules'> | null, string | null, string | null>;
    status: Status;
    visibility: Visibility;
    capacity: number;
    host: string | null;
    seats: ColumnType<MatchSummary['seats'], string, string>;
    winner: number | null;
    created_at: number;
    ended_at: number | null;
  };
  match_players: { match_id: string; player_id: string; created_at: number };
}

declare module '../platform/storage/tables.ts' {
  interface Tables extends MatchTables {}
}
