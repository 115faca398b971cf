import type { Tables } from '../platform/storage/tables.ts';

/** Every table has a place here. Projections are rebuilt from the events, and passing state is left behind. */
export const TABLE_KINDS = {
  secrets: 'kept',
  players: 'kept',
  events: 'kept',
  moderators: 'kept',
  disputes: 'kept',
  rulings: 'kept',
  refused_moves: 'kept',
  notebooks: 'kept',
  notes: 'kept',
  annotations: 'kept',
  room_events: 'kept',
  chat: 'kept',
  chat_reports: 'kept',
  hidden_names: 'kept',
  tournament_events: 'kept',
  tournaments: 'projection',
  rooms: 'projection',
  heads: 'projection',
  matches: 'projection',
  match_players: 'projection',
  results: 'projection',
  ratings: 'projection',
  untallied_matches: 'passing',
  ratings_version: 'passing',
  quick_lobbies: 'passing',
  replaced_tokens: 'passing',
  presence: 'passing',
  presence_nodes: 'passing',
  nodes: 'passing',
  deployment: 'passing',
} as const satisfies Record<Exclude<keyof Tables, 'void_matches'>, 'kept' | 'projection' | 'passing'>;

export const KEPT_TABLES = Object.entries(TABLE_KINDS).flatMap(([table, kind]) => (kind === 'kept' ? [table] : []));
