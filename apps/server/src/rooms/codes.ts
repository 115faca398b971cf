import { randomInt } from 'node:crypto';
import { ROOM_CODE_LENGTH, ROOM_CODE_LETTERS, tidyRoomCode } from '@ninelives/events';
import type { Database } from '../platform/storage/tables.ts';

const CODE = new RegExp(`^[${ROOM_CODE_LETTERS}]{${ROOM_CODE_LENGTH}}$`);

export const newCode = (): string =>
  Array.from({ length: ROOM_CODE_LENGTH }, () => ROOM_CODE_LETTERS[randomInt(ROOM_CODE_LETTERS.length)]).join('');

export async function findByCode(db: Database, typed: string): Promise<string | undefined> {
  const code = tidyRoomCode(typed);
  if (!CODE.test(code)) return undefined;
  return (await db.selectFrom('rooms').select('id').where('code', '=', code).executeTakeFirst())?.id;
}
