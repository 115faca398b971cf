import type { TournamentSummary } from '@ninelives/events';

export interface TournamentTables {
  tournament_events: { stream_id: string; seq: number; body: string };
  /** A projection for lists, calls and the sweep, written with each event. */
  tournaments: {
    id: string;
    seq: number;
    listed: boolean;
    organiser: string;
    /** The ids of the organiser and the entrants. */
    members: string[];
    /** Those who have yet to check in for the next round, which they can from `check_in_at`. */
    awaited: string[];
    check_in_at: number;
    summary: TournamentSummary;
    /** The matches whose results it waits for. */
    in_play: string[];
    finished: boolean;
    due_at: number | null;
    used_at: number;
  };
}

declare module '../platform/storage/tables.ts' {
  interface Tables extends TournamentTables {}
}
