import { sql } from 'kysely';
import type { Database } from '../../platform/storage/tables.ts';

/** The lobbies and running matches in which these players sit, the newest first. */
export const findUnfinished = (db: Database, players: readonly string[], statuses: readonly ('lobby' | 'playing')[]) =>
  db
    .selectFrom('matches')
    .innerJoin('match_players', 'match_players.match_id', 'matches.id')
    .select(['match_id', 'player_id'])
    .where('status', 'in', statuses)
    .where(sql<boolean>`player_id = any (${players})`)
    .orderBy('matches.created_at', 'desc')
    .execute();
