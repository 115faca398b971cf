import type { Dispute, DisputePage, DisputeQuery, Player, Ruling } from '@ninelives/events';
import { type ExpressionBuilder, sql } from 'kysely';
import { ApiError } from '../platform/api-error.ts';
import type { Database, Tables } from '../platform/storage/tables.ts';

export const DISPUTES_PER_PAGE = 25;

interface Reader extends Player {
  moderator: boolean;
}

export async function asReader(db: Database, player: Player): Promise<Reader> {
  const row = await db.selectFrom('moderators').selectAll().where('player_id', '=', player.id).executeTakeFirst();
  return { ...player, moderator: row !== undefined };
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

function toDispute(row: Row, allRulings: readonly Tables['rulings'][]): Dispute {
  const { id, match_id: match, edition, seq, seat, claim, reason, opened_at: openedAt } = row;
  const rulings = allRulings
    .filter(({ dispute_id }) => dispute_id === id)
    .map(
      ({ outcome, note, moderator_id, moderator_name, ruled_at }): Ruling => ({
        outcome,
        note,
        moderator: { id: moderator_id, name: moderator_name },
        at: ruled_at,
      }),
    );
  const player = { id: row.player_id, name: row.player_name };
  const status = rulings.at(-1)?.outcome ?? 'open';
  return {
    id,
    match,
    edition,
    ended: row.ended_at !== null,
    seq,
    seat,
    player,
    claim,
    reason,
    openedAt,
    status,
    rulings,
  };
}

const rulingsOn = (db: Database, rows: readonly Row[]) =>
  db
    .selectFrom('rulings')
    .selectAll()
    .where(sql<boolean>`dispute_id = any (${rows.map(({ id }) => id)})`)
    .orderBy('number')
    .execute();

export async function findDispute(db: Database, reader: Reader, id: string): Promise<Dispute> {
  const row = await visibleTo(db, reader).where('disputes.id', '=', id).executeTakeFirst();
  if (!row) throw new ApiError('not-found', 'There is no such dispute, or it is not yours to read.');
  return toDispute(row, await rulingsOn(db, [row]));
}

export async function listDisputes(db: Database, reader: Reader, query: DisputeQuery): Promise<DisputePage> {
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
  const rulings = await rulingsOn(db, rows);
  return {
    disputes: rows.map((row) => toDispute(row, rulings)),
    next: found.length > rows.length ? (rows.at(-1)?.id ?? null) : null,
    moderator: reader.moderator,
  };
}
