import { type ChatMessage, FORMER_PLAYER } from '@ninelives/events';
import { sql } from 'kysely';
import { findUnfinished } from '../matches/listing.ts';
import { leaveOrReturn } from '../matches/moves.ts';
import { ApiError } from '../platform/api-error.ts';
import type { Database, Tables } from '../platform/storage/tables.ts';
import { findAndLock, findByToken, hashToken } from '../players/accounts.ts';
import { markHidden } from '../players/hidden-names.ts';
import { closeReplacedSockets, revokeTokens, TOKEN_REPLACED } from '../players/tokens.ts';
import { obeying } from '../rooms/decide.ts';
import type { RoomServices } from '../rooms/services.ts';

/** In each of these, the rows with the player's `player_id` go. */
const DELETED_FROM = [
  'recovery_codes',
  'moderators',
  'notebooks',
  'act_exhibits',
  'name_reports',
] as const satisfies (keyof Tables)[];

/** No token hashes to this, so it signs nobody in. It only lets a repeated request be recognised. */
const spent = (token: string) => `erased:${hashToken(token)}`;

/** A report holds copies of the line that it is about, which is the last, and of those before it. */
async function eraseFromReports(db: Database, player: string): Promise<void> {
  const quoting = db.selectFrom('chat_reports').select(['id', 'messages']).forUpdate();
  for (const { id, messages } of await quoting.where('messages', 'like', `%"player":"${player}"%`).execute()) {
    const copies: ChatMessage[] = JSON.parse(messages);
    const others = JSON.stringify(copies.filter((copy) => copy.player !== player));
    if (copies.at(-1)?.player === player) await db.deleteFrom('chat_reports').where('id', '=', id).execute();
    else await db.updateTable('chat_reports').set({ messages: others }).where('id', '=', id).execute();
  }
  for (const table of ['chat_reports', 'name_reports'] as const) {
    await db.updateTable(table).set({ reason: '' }).where('reporter_id', '=', player).execute();
  }
}

async function eraseWritings(db: Database, player: string): Promise<void> {
  for (const table of DELETED_FROM) await sql`delete from ${sql.table(table)} where player_id = ${player}`.execute(db);
  // The rows stay, since a room's next line takes the number after its last.
  await db.updateTable('chat').set({ text: null, name: FORMER_PLAYER }).where('player_id', '=', player).execute();
  await eraseFromReports(db, player);
}

/** All that is stored changes in one commit. Returns the player's id, also if this token has erased them already. */
function eraseStored({ db, clock }: RoomServices, token: string): Promise<string | undefined> {
  return db.transaction().execute(async (transaction) => {
    const player = await findAndLock(transaction, () => findByToken(transaction, token));
    const players = transaction.selectFrom('players').select('id');
    if (!player) return (await players.where('token_hash', '=', spent(token)).executeTakeFirst())?.id;

    const [{ id }, at] = [player, clock.now()];
    await revokeTokens(transaction, id, spent(token), at);
    await transaction.updateTable('players').set({ name: FORMER_PLAYER, erased_at: at }).where('id', '=', id).execute();
    await eraseWritings(transaction, id);
    await markHidden(transaction, id);
    return id;
  });
}

/** Nobody should wait for them: a seat in a lobby is freed, and a bot plays one that has been dealt. */
async function leaveEverything({ db, matches, rooms }: RoomServices, id: string): Promise<void> {
  const entered = await db
    .selectFrom('rooms')
    .select('id')
    .where(sql<boolean>`members @> to_jsonb(${id}::text)`)
    .execute();
  for (const room of entered) {
    await rooms.get(room.id).submit(null, [obeying({ id, name: FORMER_PLAYER }, { type: 'leave' })]);
  }
  for (const { match_id } of await findUnfinished(db, [id], ['lobby', 'playing'])) {
    await leaveOrReturn(await matches.get(match_id), id, 'leave');
  }
}

/** Erases the account of a token. Repeating it finishes whatever an interruption left undone. */
export async function eraseAccount(services: RoomServices, token: string): Promise<void> {
  const id = await eraseStored(services, token);
  if (id === undefined) throw new ApiError('bad-token');
  services.bus.publish(TOKEN_REPLACED, '');
  await closeReplacedSockets(services);
  await services.names.hide(id);
  await leaveEverything(services, id);
}
