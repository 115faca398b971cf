import type { Notebook, Player } from '@ninelives/events';
import { sql } from 'kysely';
import { ApiError } from '../platform/api-error.ts';
import { newId } from '../platform/storage/ids.ts';
import type { Database } from '../platform/storage/tables.ts';

declare module '../platform/storage/tables.ts' {
  interface Tables {
    /** `id` is random, since it is all that guards the notes. */
    notebooks: { id: string; match_id: string; player_id: string };
    notes: { notebook_id: string; seq: number; text: string; written_at: number };
  }
}

const idOf = (db: Database, match: string, player: string) =>
  db.selectFrom('notebooks').select('id').where('match_id', '=', match).where('player_id', '=', player);

const notesIn = (db: Database, id: string) =>
  db
    .selectFrom('notes')
    .select(['seq', 'text', 'written_at as writtenAt'])
    .where('notebook_id', '=', id)
    .orderBy('seq')
    .execute();

export async function readOwn(db: Database, match: string, author: Player): Promise<Notebook> {
  const id = (await idOf(db, match, author.id).executeTakeFirst())?.id ?? null;
  return { id, match, author, notes: id === null ? [] : await notesIn(db, id) };
}

export async function readShared(db: Database, id: string): Promise<Notebook> {
  const found = await db
    .selectFrom('notebooks')
    .innerJoin('players', 'players.id', 'player_id')
    .select(['match_id', 'player_id', 'name'])
    .where('notebooks.id', '=', id)
    .executeTakeFirst();
  if (!found) throw new ApiError('not-found', 'There are no such notes. Their author may have removed them.');
  return { id, match: found.match_id, author: { id: found.player_id, name: found.name }, notes: await notesIn(db, id) };
}

interface Place {
  match: string;
  player: string;
  seq: number;
}

/** One statement, so that first notes written on two nodes at once land in one notebook. */
export async function writeNote(db: Database, { match, player, seq }: Place, text: string, at: number): Promise<void> {
  await sql`
    with notebook as (
      insert into notebooks values (${newId()}, ${match}, ${player})
      on conflict (match_id, player_id) do update set player_id = excluded.player_id
      returning id
    )
    insert into notes select id, ${seq}::integer, ${text}::text, ${at}::bigint from notebook
    on conflict (notebook_id, seq) do update set text = excluded.text, written_at = excluded.written_at`.execute(db);
}

export async function removeNote(db: Database, { match, player, seq }: Place): Promise<void> {
  await db
    .deleteFrom('notes')
    .where('notebook_id', 'in', idOf(db, match, player))
    .where('seq', '=', seq)
    .execute();
}

export async function removeNotebook(db: Database, match: string, player: string): Promise<void> {
  await db.deleteFrom('notebooks').where('match_id', '=', match).where('player_id', '=', player).execute();
}
