import type { Dispute, DisputePage, DisputeQuery, Player, Ruling } from '@ninelives/events';
import { type ExpressionBuilder, sql } from 'kysely';
import { ApiError } from '../platform/api-error.ts';
import type { Database, Tables } from '../platform/storage/tables.ts';
import { nameDisputedAction } from './action-names.ts';
import type { DisputeNeeds } from './needs.ts';

export const DISPUTES_PER_PAGE = 25;

interface Reader extends Player {
  moderator: boolean;
}

export const isModerator = async (db: Database, player: string): Promise<boolean> =>
  (await db.selectFrom('moderators').selectAll().where('player_id', '=', player).executeTakeFirst()) !== undefined;

export async function asReader(db: Database, player: Player): Promise<Reader> {
  return { ...player, moderator: await isModerator(db, player.id) };
}

/**
 * Players read the disputes of their matches, and moderators all. A reason may give a hand away, so until the match
 * ends nobody else at its table reads it, moderator or not.
 */
function visibleTo(db: Database, { id, moderator }: Reader) {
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

const isRuled = ({ exists, selectFrom }: ExpressionBuilder<Tables, 'disputes'>) =>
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

async function toDispute(
  needs: DisputeNeeds,
  row: Row,
  around: Awaited<ReturnType<typeof rulingsAround>>,
): Promise<Dispute> {
  const { id, match_id: match, edition, seq, seat, claim, reason, opened_at: openedAt } = row;
  const ofMatch = around.filter(({ match_id }) => match_id === match);
  const rulings = ofMatch
    .filter(({ dispute_id }) => dispute_id === id)
    .map(
      ({ outcome, note, moderator_id, moderator_name, ruled_at }): Ruling => ({
        outcome,
        note,
        moderator: { id: moderator_id, name: needs.names.of(moderator_id, moderator_name) },
        at: ruled_at,
      }),
    );
  const standing = new Map(ofMatch.map(({ dispute_id, outcome }) => [dispute_id, outcome]));
  return {
    ...{ id, match, edition, seq, seat, claim, reason, openedAt, rulings },
    ended: row.ended_at !== null,
    action: await nameDisputedAction(needs, match, seq),
    player: { id: row.player_id, name: needs.names.of(row.player_id, row.player_name) },
    status: standing.get(id) ?? 'open',
    voidedBy: [...standing.keys()].filter((dispute) => standing.get(dispute) === 'void'),
  };
}

export async function findDispute(needs: DisputeNeeds, reader: Reader, id: string): Promise<Dispute> {
  const { db } = needs;
  const row = await visibleTo(db, reader).where('disputes.id', '=', id).executeTakeFirst();
  if (!row) throw new ApiError('not-found', 'There is no such dispute, or it is not yours to read.');
  return toDispute(needs, row, await rulingsAround(db, [row]));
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
  const rulings = await rulingsAround(db, rows);
  const disputes: Dispute[] = [];
  // One at a time, since each may read a log and moves share the database.
  for (const row of rows) disputes.push(await toDispute(needs, row, rulings));
  return {
    disputes,
    next: found.length > rows.length ? (rows.at(-1)?.id ?? null) : null,
    moderator: reader.moderator,
  };
}
