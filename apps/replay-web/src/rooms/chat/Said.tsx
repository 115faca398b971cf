import type { ChatMessage } from '@ninelives/events';
import { Name } from '../../ui/index.ts';
import styles from './chat.module.css';

export function Said({ message: { name, text } }: { message: ChatMessage }) {
  return (
    <>
      <Name className={styles.speaker}>{name}</Name> <Name>{text}</Name>
    </>
  );
}
