import { ChartColumn, PawPrint, QrCode } from 'lucide-react';
import { useState } from 'react';
import { Link } from 'wouter';
import { HomeButton } from '../app/NotFound.tsx';
import { useServerStatus } from '../desk/useServerStatus.ts';
import { useVisitorText } from '../desk/visitor-messages.ts';
import { ShareLink } from '../sharing/ShareLink.tsx';
import { Alert, Button, Dialog, EmptyState, LinkButton, Page, Panel } from '../ui/index.ts';
import { Arrival } from './Arrival.tsx';
import styles from './account.module.css';
import { useAccount } from './account.ts';
import { DataPanel } from './data/DataPanel.tsx';
import { useDataText } from './data/messages.ts';
import { accountLink, useLinkedToken } from './link.ts';
import { useAccountText } from './messages.ts';
import { PlayerForm } from './PlayerForm.tsx';
import { Rename } from './Rename.tsx';
import { ReplaceToken } from './ReplaceToken.tsx';
import { RecoveryPanel } from './recovery/RecoveryPanel.tsx';
import { SignInPanel } from './recovery/SignInPanel.tsx';
import { useRecovery } from './recovery/useRecovery.ts';
import { SignOut } from './SignOut.tsx';

function Erased() {
  const t = useDataText();
  return (
    <EmptyState page mood="asleep" title={t('erased.title')} actions={<HomeButton />}>
      {t('erased.text')}
    </EmptyState>
  );
}

export default function AccountPage() {
  const t = useAccountText();
  const door = useVisitorText();
  const { inviteOnly } = useServerStatus();
  const held = useAccount();
  const linkedToken = useLinkedToken();
  const recovery = useRecovery();
  const [isErased, setErased] = useState(false);
  if (linkedToken !== null) return <Arrival token={linkedToken} />;
  if (!held && isErased) return <Erased />;

  if (!held) {
    return (
      <Page narrow title={t('title')} lead={t('lead')}>
        {!inviteOnly && (
          <Panel className={styles.section}>
            <PlayerForm label={t('create')} icon={PawPrint} />
          </Panel>
        )}
        <SignInPanel />
        {inviteOnly && (
          <p>
            <Link href="/door">{door('newcomer')}</Link>
          </p>
        )}
      </Page>
    );
  }

  const profile = (
    <LinkButton href={`/players/${held.id}`} icon={ChartColumn}>
      {t('profile')}
    </LinkButton>
  );
  return (
    <Page narrow title={t('title')} lead={t('lead')} actions={profile}>
      <Rename key={held.id} held={held} />
      <RecoveryPanel query={recovery} />
      <MoveAccount token={held.token} hasRecovery={Boolean(recovery.data)} />
      <ReplaceToken key={`token ${held.id}`} recovery={recovery.data ?? null} />
      <SignInPanel />
      <DataPanel key={`data ${held.id}`} held={held} onErased={() => setErased(true)} />
    </Page>
  );
}

/** The link stays off the screen until it is asked for, since a glance with a camera is enough to take it. */
function MoveAccount({ token, hasRecovery }: { token: string; hasRecovery: boolean }) {
  const t = useAccountText();
  const [isShown, setShown] = useState(false);
  return (
    <Panel className={styles.section}>
      <h2>{t('move.title')}</h2>
      <p>{t('move.text')}</p>
      <div className={styles.actions}>
        <Button icon={QrCode} onClick={() => setShown(true)}>
          {t('move.show')}
        </Button>
        <SignOut hasRecovery={hasRecovery} />
      </div>
      {isShown && (
        <Dialog title={t('move.link')} onClose={() => setShown(false)}>
          <Alert>{t('move.warning')}</Alert>
          <ShareLink path={accountLink(token)} label={t('move.link')} />
        </Dialog>
      )}
    </Panel>
  );
}
