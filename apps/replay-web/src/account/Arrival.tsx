import { Client } from '@ninelives/client';
import type { Account } from '@ninelives/events';
import { useCallback, useEffect } from 'react';
import { navigate } from 'wouter/use-browser-location';
import { codeOf, Failure } from '../api/Failure.tsx';
import { useQuery } from '../api/useQuery.ts';
import { Button, EmptyState, Loading } from '../ui/index.ts';
import { account, useAccount } from './account.ts';
import { ACCOUNT_PATH } from './link.ts';
import { useAccountText } from './messages.ts';
import { SwitchDialog } from './SwitchDialog.tsx';

/** Replaces the history entry, so that the token does not stay behind the Back button. */
const leaveLink = () => navigate(ACCOUNT_PATH, { replace: true });

function adopt(linked: Account): void {
  account.set(linked);
  leaveLink();
}

/** What an account link does on the device that opens it. */
export function Arrival({ token }: { token: string }) {
  const t = useAccountText();
  const current = useAccount();
  const lookUp = useCallback(
    async () => ({ ...(await new Client({ url: location.origin, token }).me()), token }),
    [token],
  );
  const { data: linked, error, reload } = useQuery(lookUp);
  const rival = current && linked && current.id !== linked.id ? current : null;

  useEffect(() => {
    if (linked && !rival) adopt(linked);
  }, [linked, rival]);

  if (codeOf(error) === 'bad-token' || codeOf(error) === 'unauthorized') {
    return (
      <EmptyState
        page
        mood="puzzled"
        title={t('deadLink.title')}
        actions={<Button onClick={leaveLink}>{t('continue')}</Button>}
      >
        {t('deadLink.text')}
      </EmptyState>
    );
  }
  if (error) return <Failure page error={error} retry={reload} />;
  if (!linked || !rival) return <Loading />;
  return <SwitchDialog current={rival} other={linked} onClose={leaveLink} />;
}
