import { Panel } from '../ui/index.ts';
import { Chat, type ChatProps } from './chat/Chat.tsx';
import { useRoomText } from './messages/index.ts';
import styles from './room.module.css';

/** The chat on a page that has no table. */
export function ChatPanel(props: ChatProps) {
  const t = useRoomText();
  return (
    <Panel className={styles.column}>
      <h2>{t('chat')}</h2>
      <Chat {...props} />
    </Panel>
  );
}
