import type { ChatMessage } from '@ninelives/events';
import { MessageCircle, X } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { IconButton, Segmented } from '../../ui/index.ts';
import { Invitation } from '../Invitation.tsx';
import { useRoomText } from '../messages/index.ts';
import { People } from '../People.tsx';
import { ScoreTable } from '../Score.tsx';
import { Chat, type ChatProps } from './Chat.tsx';
import styles from './chat.module.css';
import { Said } from './Said.tsx';

const TABS = ['chat', 'people', 'drawer.invite'] as const;

const GLIMPSE_MS = 5000;

/** A new message, shown over the table for a moment. */
function Glimpse({ message }: { message: ChatMessage }) {
  const [isOver, setOver] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setOver(true), GLIMPSE_MS);
    return () => clearTimeout(timer);
  }, []);
  if (isOver) return null;
  return (
    <p role="status" className={styles.glimpse}>
      <Said message={message} />
    </p>
  );
}

/**
 * The room, from the table: a button for the bar, and what lies over the table. It is no modal, since the clock runs on
 * and the hand must stay in reach.
 */
export function useRoomDrawer({ room, chat }: ChatProps): { opener: ReactNode; overlay: ReactNode } {
  const t = useRoomText();
  const [isOpen, setOpen] = useState(false);
  const [tab, setTab] = useState<(typeof TABS)[number]>('chat');
  const button = useRef<HTMLButtonElement>(null);
  const drawer = useRef<HTMLElement>(null);

  // By id and not by count, because spectators' messages reach players late, among older ones.
  const [read, setRead] = useState(() => new Set(chat.map(({ id }) => id)));
  const unread = chat.filter(({ id, player }) => !read.has(id) && player !== room.you.player);
  if (isOpen && tab === 'chat' && unread.length > 0) setRead(new Set(chat.map(({ id }) => id)));
  const latest = unread.at(-1);

  useEffect(() => {
    if (isOpen) drawer.current?.focus();
  }, [isOpen]);

  function close(): void {
    setOpen(false);
    button.current?.focus();
  }

  const panel = (
    <section
      ref={drawer}
      tabIndex={-1}
      aria-label={t('drawer')}
      className={styles.drawer}
      data-own-keys
      onKeyDown={({ key, target }) => key === 'Escape' && !(target as Element).closest('dialog') && close()}
    >
      <div className={styles.top}>
        <Segmented
          label={t('drawer')}
          hideLabel
          value={tab}
          options={TABS.map((value) => ({ value, label: t(value) }))}
          onChange={setTab}
        />
        <IconButton icon={X} variant="ghost" size="sm" label={t('drawer.close')} onClick={close} />
      </div>
      {tab === 'chat' ? (
        <Chat room={room} chat={chat} />
      ) : (
        <div className={styles.scrolling}>
          {tab === 'people' && <People room={room} />}
          {tab === 'people' ? <ScoreTable room={room} /> : <Invitation room={room} />}
        </div>
      )}
    </section>
  );
  const glimpse = latest && <Glimpse key={latest.id} message={latest} />;

  const opener = (
    <span className={styles.opener}>
      <IconButton
        ref={button}
        icon={MessageCircle}
        variant="ghost"
        size="sm"
        label={latest ? t('drawer.unread', { count: unread.length }) : t('drawer')}
        aria-expanded={isOpen}
        onClick={() => setOpen(!isOpen)}
      />
      {latest && <b aria-hidden="true">{t.number(unread.length)}</b>}
    </span>
  );
  return { opener, overlay: isOpen ? panel : glimpse };
}
