import { choiceOf } from '@ninelives/engine';
import type { View } from '@ninelives/events';
import { Armchair, Hand, ShieldCheck, Timer } from 'lucide-react';
import { useState } from 'react';
import { Link } from 'wouter';
import { useAccount } from '../account/account.ts';
import { PlayerForm } from '../account/PlayerForm.tsx';
import { EditionBadge } from '../editions/EditionBadge.tsx';
import { HouseRules } from '../editions/HouseRules.tsx';
import { useEditionText } from '../editions/messages.ts';
import { duration } from '../i18n/time.ts';
import { rulesAddress } from '../rules/address.ts';
import { ShareLink } from '../sharing/ShareLink.tsx';
import { Alert, Badge, Page, Panel } from '../ui/index.ts';
import { GuestControls } from './GuestControls.tsx';
import { HostControls } from './HostControls.tsx';
import { useLobbyText } from './messages.ts';
import { Seats } from './Seats.tsx';
import { sitDown } from './sit-down.ts';
import styles from './WaitingRoom.module.css';

export function WaitingRoom({ view, isConnected }: { view: View; isConnected: boolean }) {
  const t = useLobbyText();
  const editionText = useEditionText();
  const isHost = useAccount()?.id === view.host;
  const isSeated = view.seat !== null;
  const [hasSat, setHasSat] = useState(false);
  const [isLeaving, setLeaving] = useState(false);
  if (isSeated && !hasSat) setHasSat(true);

  return (
    <Page title={t(view.host === null ? 'room.searching' : 'room.title')} lead={t('room.lead')}>
      <Alert>{!isConnected && t('room.reconnecting')}</Alert>
      <div className={styles.room}>
        <div className={styles.column}>
          {choiceOf(view).houseRules && (
            <Panel className={styles.house}>
              <h2>{editionText('houseRules')}</h2>
              <HouseRules game={view} />
            </Panel>
          )}
          {!isSeated && !isLeaving && (
            <Panel className={styles.column}>
              <Alert>{hasSat && t('room.removed')}</Alert>
              <PlayerForm label={t('room.join')} icon={Armchair} action={() => sitDown(view)} />
            </Panel>
          )}
          <Seats view={view} isHost={isHost} />
          {(isHost || isSeated) && (
            <Panel className={styles.column}>
              {isHost ? <HostControls view={view} /> : <GuestControls view={view} onLeaving={setLeaving} />}
            </Panel>
          )}
        </div>
        <div className={styles.column}>
          <Panel className={styles.column}>
            <h2>{t('room.invite')}</h2>
            <ShareLink path={`/matches/${view.id}`} label={t('room.link')} />
          </Panel>
          <Terms view={view} />
        </div>
      </div>
    </Page>
  );
}

/** What a player agrees to by sitting down, the server's commitment included. */
function Terms({ view }: { view: View }) {
  const { edition, clock, commitment } = view;
  const choice = choiceOf(view);
  const t = useLobbyText();
  const editionText = useEditionText();
  return (
    <div className={styles.terms}>
      <p className={styles.badges}>
        <EditionBadge {...choice} />
        <Badge icon={Timer}>{t('terms.turn', { time: duration(clock.turnMs, t.language) })}</Badge>
        <Badge icon={Hand}>{t('terms.nope', { time: duration(clock.nopeMs, t.language) })}</Badge>
      </p>
      <p>
        {choice.houseRules ? t('terms.unrated') : editionText(`line.${edition}`)}{' '}
        <Link href={rulesAddress(choice)}>{t('terms.rules')}</Link>
      </p>
      <details>
        <summary>
          <ShieldCheck /> {t('terms.fair')}
        </summary>
        <p>{t('terms.commitment')}</p>
        <code dir="ltr">{commitment}</code>
      </details>
    </div>
  );
}
