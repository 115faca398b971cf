import type { Account } from '@ninelives/events';
import { lazy, Suspense, useState } from 'react';
import { client } from '../api/client.ts';
import { codeOf } from '../api/Failure.tsx';
import { useQuery } from '../api/useQuery.ts';
import { account, useAccount } from './account.ts';
import { useLinkedToken } from './link.ts';
import { isReplacementPending, replaceToken } from './replacement.ts';

const CHECK_EVERY_MS = 60_000;

const SignedOut = lazy(() => import('./SignedOut.tsx'));

async function refresh(): Promise<void> {
  const before = account.get();
  try {
    const { name } = await client.me();
    if (before && before === account.get() && name !== before.name) account.set({ ...before, name });
  } catch (error) {
    if (codeOf(error) !== 'bad-token' || !isReplacementPending() || before !== account.get()) throw error;
    // The token is dead already, so this can only fetch the answer that was lost.
    await replaceToken({ keepRecovery: true });
  }
}

/** Follows what another device does to the account: takes up a new name, and says so if the token is dead. */
export function AccountCheck() {
  const current = useAccount();
  const isMoving = useLinkedToken() !== null;
  return current && !isMoving && <Check key={current.token} held={current} />;
}

function Check({ held }: { held: Account }) {
  const [isDismissed, setDismissed] = useState(false);
  const { error } = useQuery(refresh, CHECK_EVERY_MS);
  if (codeOf(error) !== 'bad-token' || isDismissed) return null;
  return (
    <Suspense>
      <SignedOut name={held.name} onClose={() => setDismissed(true)} />
    </Suspense>
  );
}
