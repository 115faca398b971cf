import { type Account, type Invite, MAX_INVITES, type NewInvite } from '@ninelives/events';
import { sql } from 'kysely';
import { ApiError } from '../platform/api-error.ts';
import type { Platform } from '../platform/platform.ts';
import { newId } from '../platform/storage/ids.ts';
import { createAccount } from '../players/accounts.ts';

declare module '../platform/storage/tables.ts' {
  interface Tables {
    /** The code is kept as it is, so that the admin can show its link again. Withdrawing deletes the row. */
    invites: {
      id: string;
      code: string;
      label: string;
      uses: number;
      max_uses: number | null;
      created_at: number;
      expires_at: number | null;
    };
  }
}

const DAY_MS = 86_400_000;

type Node = Pick<Platform, 'db' | 'clock'>;

const isUsable = (now: number) => sql<boolean>`coalesce(uses < max_uses, true) and coalesce(expires_at > ${now}, true)`;

const fieldsAt = (now: number) =>
  [
    'id',
    'code',
    'label',
    'uses',
    'max_uses as maxUses',
    'expires_at as expiresAt',
    isUsable(now).as('usable'),
  ] as const;

export const listInvites = ({ db, clock }: Node): Promise<Invite[]> =>
  db.selectFrom('invites').select(fieldsAt(clock.now())).orderBy('created_at', 'desc').orderBy('id').execute();

export async function makeInvite(node: Node, { label = '', maxUses, days }: NewInvite): Promise<Invite> {
  if ((await listInvites(node)).length >= MAX_INVITES) {
    throw new ApiError('bad-request', `There may be ${MAX_INVITES} invitations. Withdraw one first.`);
  }
  const now = node.clock.now();
  const terms = { label, max_uses: maxUses ?? null, expires_at: days ? now + days * DAY_MS : null };
  return node.db
    .insertInto('invites')
    .values({ id: newId(), code: newId(), uses: 0, created_at: now, ...terms })
    .returning(fieldsAt(now))
    .executeTakeFirstOrThrow();
}

export async function withdrawInvite({ db }: Node, id: string): Promise<void> {
  await db.deleteFrom('invites').where('id', '=', id).execute();
}

/** The use is counted with the account or not at all, and two newcomers cannot both have the last one. */
export function admit({ db, clock }: Node, name: string, code: string): Promise<Account> {
  const now = clock.now();
  return db.transaction().execute(async (transaction) => {
    const used = await transaction
      .updateTable('invites')
      .set({ uses: sql`uses + 1` })
      .where('code', '=', code)
      .where(isUsable(now))
      .returning('id')
      .executeTakeFirst();
    if (!used) throw new ApiError('bad-invite');
    return createAccount(transaction, name, now);
  });
}
