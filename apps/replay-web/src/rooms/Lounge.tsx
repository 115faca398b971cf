import type { ChatMessage, Room } from '@ninelives/events';
import { LogOut, Settings2 } from 'lucide-react';
import { useState } from 'react';
import { navigate } from 'wouter/use-browser-location';
import { client } from '../api/client.ts';
import { Problem } from '../api/Failure.tsx';
import { useAction } from '../api/useAction.ts';
import { isolate } from '../i18n/names.ts';
import { Alert, Button, Page, Panel } from '../ui/index.ts';
import { ChatPanel } from './ChatPanel.tsx';
import { Invitation } from './Invitation.tsx';
import { useRoomText } from './messages/index.ts';
import { NewSettings } from './NewSettings.tsx';
import { NextTable } from './NextTable.tsx';
import { People } from './People.tsx';
import { PlayAgain } from './PlayAgain.tsx';
import { RoomTerms } from './RoomTerms.tsx';
import styles from './room.module.css';
import { Evening } from './Score.tsx';
import { SettingsDialog } from './SettingsDialog.tsx';
import { isHostOf, nameIn } from './useRoom.ts';

interface LoungeProps {
  room: Room;
  chat: readonly ChatMessage[];
  isConnected: boolean;
}

/** A room between its matches. */
export function Lounge({ room, chat, isConnected }: LoungeProps) {
  const t = useRoomText();
  const [isConfiguring, setConfiguring] = useState(false);
  const { run, error } = useAction();

  async function leave(): Promise<void> {
    await client.rooms.send(room.id, { type: 'leave' });
    navigate('/');
  }

  return (
    <Page title={t('title', { name: isolate(nameIn(room, room.host)) })}>
      <Alert>{!isConnected && t('reconnecting')}</Alert>
      <NewSettings room={room} />
      <div className={styles.lounge}>
        <div className={styles.column}>
          <NextTable room={room} />
          <Panel className={styles.column} aria-label={t('next')}>
            <PlayAgain room={room} />
            <RoomTerms room={room} />
            {isHostOf(room) && (
              <Button icon={Settings2} onClick={() => setConfiguring(true)}>
                {t('settings')}
              </Button>
            )}
          </Panel>
          {room.played.length > 0 && <Evening room={room} />}
          <ChatPanel room={room} chat={chat} />
        </div>
        <div className={styles.column}>
          {/* Someone who is alone needs the link before anything else. */}
          <Panel className={styles.column} data-first={room.members.length === 1 || undefined}>
            <h2>{t('invite')}</h2>
            <Invitation room={room} />
          </Panel>
          <Panel className={styles.column}>
            <h2>{t('people')}</h2>
            <People room={room} />
            <Button variant="ghost" icon={LogOut} onClick={() => run(leave)}>
              {t('leave')}
            </Button>
            <Problem error={error} />
          </Panel>
        </div>
      </div>
      {isConfiguring && isHostOf(room) && <SettingsDialog room={room} onClose={() => setConfiguring(false)} />}
    </Page>
  );
}
