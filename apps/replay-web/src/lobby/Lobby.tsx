import { choiceOf } from '@ninelives/engine';
import type { View } from '@ninelives/events';
import { Armchair } from 'lucide-react';
import { useState } from 'react';
import { useAccount } from '../account/account.ts';
import { PlayerForm } from '../account/PlayerForm.tsx';
import { HouseRules } from '../editions/HouseRules.tsx';
import { useEditionText } from '../editions/messages.ts';
import { ShareLink } from '../sharing/ShareLink.tsx';
import { Alert, Page, Panel } from '../ui/index.ts';
import { GuestControls } from './GuestControls.tsx';
import { HostControls } from './HostControls.tsx';
import styles from './Lobby.module.css';
import { useLobbyText } from './messages.ts';
import { Seats } from './Seats.tsx';
import { sitDown } from './sit-down.ts';
import { Terms } from './Terms.tsx';

interface LobbyProps {
  view: View;
  /** Who has the role now. It passes on when the first host has gone. */
  host: string | null;
  isConnected: boolean;
}

export function Lobby({ view: created, host, isConnected }: LobbyProps) {
  const view = { ...created, host };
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
          <Terms choice={choiceOf(view)} clock={view.clock} commitment={view.commitment} />
        </div>
      </div>
    </Page>
  );
}
