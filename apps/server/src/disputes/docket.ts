import type { Dispute, DisputePage, DisputeQuery, Player } from '@ninelives/events';
import type { FastifyRequest } from 'fastify';
import { type ExpressionBuilder, sql } from 'kysely';
import { ApiError } from '../platform/api-error.ts';
import type { Database, Tables } from '../platform/storage/tables.ts';
import { requirePlayer } from '../players/authentication.ts';
import { nameDisputedAction } from './action-names.ts';
import type { DisputeNeeds } from './needs.ts';

export const DISPUTES_PER_PAGE = 25;

export interface Reader {
  id: string;
  moderator: boolean;
}

export const isModerator = async (db: Database, player: string): Promise<boolean> =>
  (await db.selectFrom('moderators').selectAll().where('player_id', '=', player).executeTakeFirst()) !== undefined;

export async function requireReader(db: Database, request: Pick<FastifyRequest, 'headers'>): Promise<Player & Reader> {
  const player = await requirePlayer(db, request);
  return { ...player, moderator: await isModerator(db, player.id) };
}

export async function requireModerator(
  db: Database,
  request: Pick<FastifyRequest, 'headers'>,
): Promise<Player & Reader> {
  const reader = await requireReader(db, request);
  if (!reader.moderator) throw new ApiError('not-a-moderator');
  return reader;
}

export async function playedIn(db: Database, match: string, player: string): Promise<boolean> {
  const seat = db.selectFrom('match_players').selectAll().where('match_id', '=', match).where('player_id', '=', player);
  return (await seat.executeTakeFirst()) !== undefined;
}

/**
 * Players read the disputes of their matches, and moderators all. A reason may give a hand away, so until the match
 * ends nobody else at its table reads it, moderator or not.
 */
export function visibleTo(db: Database, { id, moderator }: Reader) {
  const own = db.selectFrom('match_players').select('match_id').where('player_id', '=', id);
  const all = db.selectFrom('disputes').innerJoin('matches', 'matches.id', 'match_id');
  return (moderator ? all : all.where('match_id', 'in', own))
    .where((row) =>
      row.or([row('ended_at', 'is not', null), row('player_id', '=', id), row('match_id', 'not in', own)]),
    )
    .selectAll('disputes')
    .select(['edition', 'ended_at']);
}

type Row = Awaited<ReturnType<ReturnType<typeof visibleTo>['executeTakeFirstOrThrow']>>;

export const isRuled = ({ exists, selectFrom }: ExpressionBuilder<Tables, 'disputes'>) =>
  exists(selectFrom('rulings').select('outcome').whereRef('dispute_id', '=', 'disputes.id'));

/** The rulings on every dispute of these matches, since a `void` in one of them bears on the others. */
const rulingsAround = (db: Database, rows: readonly Row[]) =>
  db
    .selectFrom('rulings')
    .innerJoin('disputes', 'disputes.id', 'dispute_id')
    .selectAll('rulings')
    .select('match_id')
    .where(sql<boolean>`match_id = any (${rows.map(({ match_id }) => match_id)})`)
    .orderBy('rulings.number')
    .execute();

const repliesTo = (db: Database, rows: readonly Row[]) =>
  db
    .selectFrom('dispute_replies')
    .innerJoin('players', 'players.id', 'player_id')
    .select(['dispute_id', 'player_id', 'name', 'text', 'replied_at'])
    .where(sql<boolean>`dispute_id = any (${rows.map(({ id }) => id)})`)
    .orderBy('replied_at')
    .orderBy('number')
    .execute();

async function toDisputes(needs: DisputeNeeds, rows: readonly Row[]): Promise<Dispute[]> {
  const { db, names } = needs;
  const [around, replies] = [await rulingsAround(db, rows), await repliesTo(db, rows)];
  const disputes: Dispute[] = [];
  // One at a time, since each may read a log and moves share the database.
  for (const row of rows) {
    const { id, match_id: match, edition, seq, seat, claim, reason, opened_at: openedAt } = row;
    const ofMatch = around.filter(({ match_id }) => match_id === match);
    const standing = new Map(ofMatch.map(({ dispute_id, outcome }) => [dispute_id, outcome]));
    const isOwn = ({ dispute_id }: { dispute_id: string }) => dispute_id === id;
    disputes.push({
      ...{ id, match, edition, seq, seat, claim, reason, openedAt },
      ended: row.ended_at !== null,
      action: await nameDisputedAction(needs, match, seq),
      player: { id: row.player_id, name: names.of(row.player_id, row.player_name) },
      status: standing.get(id) ?? 'open',
      replies: replies
        .filter(isOwn)
        .map(({ player_id, name, text, replied_at }) => ({ player: { id: player_id, name }, text, at: replied_at })),
      rulings: ofMatch.filter(isOwn).map(({ outcome, note, moderator_id, moderator_name, ruled_at }) => ({
        ...{ outcome, note, at: ruled_at },
        moderator: { id: moderator_id, name: names.of(moderator_id, moderator_name) },
      })),
      voidedBy: [...standing.keys()].filter((dispute) => standing.get(dispute) === 'void'),
    });
  }
  return disputes;
}

/** Those that the reader may read, the oldest first. */
export async function findDisputes(needs: DisputeNeeds, reader: Reader, ids: readonly string[]): Promise<Dispute[]> {
  const select = visibleTo(needs.db, reader).where(sql<boolean>`disputes.id = any (${ids})`);
  return toDisputes(needs, await select.orderBy('opened_at').orderBy('disputes.id').execute());
}

export async function findDispute(needs: DisputeNeeds, reader: Reader, id: string): Promise<Dispute> {
  const [dispute] = await findDisputes(needs, reader, [id]);
  if (!dispute) throw new ApiError('not-found', 'There is no such dispute, or it is not yours to read.');
  return dispute;
}

export async function listDisputes(needs: DisputeNeeds, reader: Reader, query: DisputeQuery): Promise<DisputePage> {
  const { db } = needs;
  const { status, match, cursor } = query;
  const [order, beyond] = status === 'open' ? (['asc', sql`>`] as const) : (['desc', sql`<`] as const);
  let select = visibleTo(db, reader).orderBy('opened_at', order).orderBy('disputes.id', order);
  if (match) select = select.where('match_id', '=', match);
  if (status) select = select.where((row) => (status === 'ruled' ? isRuled(row) : row.not(isRuled(row))));
  if (cursor) {
    select = select.where(
      sql<boolean>`(opened_at, disputes.id) ${beyond} (select opened_at, id from disputes where id = ${cursor})`,
    );
  }
  const found = await select.limit(DISPUTES_PER_PAGE + 1).execute();
  const rows = found.slice(0, DISPUTES_PER_PAGE);
  return {
    disputes: await toDisputes(needs, rows),
    next: found.length > rows.length ? (rows.at(-1)?.id ?? null) : null,
    moderator: reader.moderator,
  };
}
