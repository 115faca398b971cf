import type { Account } from '@ninelives/events';
import { useCallback, useState } from 'react';
import { client } from '../api/client.ts';
import { codeOf } from '../api/Failure.tsx';
import { useQuery } from '../api/useQuery.ts';
import { Button, Dialog, Name } from '../ui/index.ts';
import { account, useAccount } from './account.ts';
import { useLinkedToken } from './link.ts';
import { useAccountText } from './messages.ts';

const CHECK_EVERY_MS = 60_000;

/** Follows what another device does to the account: takes up a new name, and says so if the token is dead. */
export function AccountCheck() {
  const current = useAccount();
  const isMoving = useLinkedToken() !== null;
  return current && !isMoving && <Check key={current.token} held={current} />;
}

function Check({ held }: { held: Account }) {
  const t = useAccountText();
  const [isDismissed, setDismissed] = useState(false);
  const refresh = useCallback(async () => {
    const before = account.get();
    const { name } = await client.me();
    if (before && before === account.get() && name !== before.name) account.set({ ...before, name });
  }, []);
  const { error } = useQuery(refresh, CHECK_EVERY_MS);
  if (codeOf(error) !== 'bad-token' || isDismissed) return null;

  // The token is kept until the player lets it go: the server may just be running on the wrong data folder.
  const startAfresh = (
    <Button variant="primary" onClick={() => account.set(null)}>
      {t('startAfresh')}
    </Button>
  );
  return (
    <Dialog title={t('unknown.title')} onClose={() => setDismissed(true)} actions={startAfresh}>
      <p>{t.rich('unknown.text', { name: <Name>{held.name}</Name> })}</p>
    </Dialog>
  );
}
