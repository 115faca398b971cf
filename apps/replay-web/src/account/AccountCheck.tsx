import type { Account } from '@ninelives/events';
import { lazy, useState } from 'react';
import { client } from '../api/client.ts';
import { codeOf } from '../api/Failure.tsx';
import { useQuery } from '../api/useQuery.ts';
import { LazyPart } from '../ui/index.ts';
import { account, useAccount } from './account.ts';
import { useLinkedToken } from './link.ts';
import { isReplacementPending, replaceToken } from './replacement.ts';

const CHECK_EVERY_MS = 60_000;

const SignedOut = lazy(() => import('./SignedOut.tsx'));

async function checkToken(): Promise<void> {
  const before = account.get();
  try {
    await client.me();
  } catch (error) {
    if (codeOf(error) !== 'bad-token' || !isReplacementPending() || before !== account.get()) throw error;
    // This browser replaced the token and never got the answer. Asking again with the same key fetches the new one.
    await replaceToken({ keepRecovery: true });
  }
}

/** Tells the player when their token stops working, as it does when another device replaces it. */
export function AccountCheck() {
  const current = useAccount();
  const isMoving = useLinkedToken() !== null;
  return current && !isMoving && <Check key={current.token} held={current} />;
}

function Check({ held }: { held: Account }) {
  const [isDismissed, setDismissed] = useState(false);
  const { error } = useQuery(checkToken, CHECK_EVERY_MS);
  if (codeOf(error) !== 'bad-token' || isDismissed) return null;
  return (
    <LazyPart quiet>
      <SignedOut name={held.name} onClose={() => setDismissed(true)} />
    </LazyPart>
  );
}
