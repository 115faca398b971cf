import type { Round, TableResult, TournamentSettings } from '@ninelives/events';

export interface SeatedRound extends Omit<Round, 'tables' | 'dealtAt'> {
  tables: { match: string; players: string[] }[];
}

export type TournamentFact =
  | {
      type: 'created';
      tournament: string;
      organiser: string;
      settings: TournamentSettings;
      secret: string;
      invitation: string;
    }
  | { type: 'entered'; player: string; entropy?: string }
  | { type: 'checked-in'; player: string }
  | { type: 'checked-out'; player: string; reason: 'no-show' | 'barred' }
  | { type: 'withdrew'; player: string }
  | { type: 'removed'; player: string }
  | { type: 'readmitted'; player: string }
  | { type: 'configured'; settings: TournamentSettings }
  | { type: 'invitation-renewed'; invitation: string }
  | { type: 'handed-over'; player: string; reason?: 'suspended' }
  | { type: 'scheduled'; startsAt: number | null }
  | { type: 'seated'; round: SeatedRound }
  | { type: 'time-called'; match: string }
  | { type: 'tables-told'; orders: number }
  | { type: 'table-finished'; match: string; result: TableResult }
  | { type: 'ruled'; match: string; isVoid: boolean }
  | { type: 'cut-short' }
  | { type: 'finished' };

/**
 * These never leave the server, since they hold the secret. They name players by id alone, so that a name which is
 * changed, hidden or erased is so here too.
 */
export type TournamentEvent = TournamentFact & { at: number };
