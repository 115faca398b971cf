import { type ChatMessage, MAX_CHAT_LENGTH, type Room } from '@ninelives/events';
import { Ellipsis, SendHorizontal } from 'lucide-react';
import { type SubmitEvent, useLayoutEffect, useRef, useState } from 'react';
import { client } from '../../api/client.ts';
import { Problem } from '../../api/Failure.tsx';
import { useAction } from '../../api/useAction.ts';
import { useAttention } from '../../attention/AttentionProvider.tsx';
import { SanctionNotice } from '../../moderation/SanctionNotice.tsx';
import { IconButton, TextField } from '../../ui/index.ts';
import { useRoomText } from '../messages/index.ts';
import { selfIn } from '../useRoom.ts';
import styles from './chat.module.css';
import { MessageDialog } from './MessageDialog.tsx';
import { Said } from './Said.tsx';

export interface ChatProps {
  room: Room;
  chat: readonly ChatMessage[];
}

/** By room, so that a sentence is not lost when a match begins or ends while it is being typed. */
const drafts = new Map<string, string>();

const NEAR_THE_END_PX = 48;

export function Chat({ room, chat }: ChatProps) {
  const t = useRoomText();
  const [chosenId, setChosenId] = useState<number | null>(null);
  // Looked up each time, so that a line or a name that is removed leaves the dialog too.
  const chosen = chat.find(({ id }) => id === chosenId);
  const list = useRef<HTMLDivElement>(null);
  const isFollowing = useRef(true);
  const latest = chat.at(-1);

  // Someone who has scrolled back to read is left there, unless they write.
  useLayoutEffect(() => {
    const shown = list.current;
    if (shown && (isFollowing.current || latest?.player === room.you.player)) shown.scrollTop = shown.scrollHeight;
  }, [latest, room.you.player]);

  return (
    <div className={styles.chat}>
      <div
        ref={list}
        role="log"
        aria-label={t('chat')}
        className={styles.messages}
        onScroll={({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) => {
          isFollowing.current = scrollHeight - scrollTop - clientHeight < NEAR_THE_END_PX;
        }}
      >
        {chat.length === 0 && <p className={styles.note}>{t('chat.empty')}</p>}
        {chat.map((message) => (
          <div key={message.id} className={styles.message} data-mine={message.player === room.you.player || undefined}>
            <p>
              <Said message={message} /> {message.aside && <small>({t('chat.aside.mark')})</small>}
            </p>
            <IconButton
              icon={Ellipsis}
              variant="ghost"
              size="sm"
              label={t('chat.options')}
              onClick={() => setChosenId(message.id)}
            />
          </div>
        ))}
      </div>
      {selfIn(room)?.silenced ? <p className={styles.note}>{t('chat.silenced')}</p> : <Composer room={room} />}
      {chosen && <MessageDialog room={room} message={chosen} onClose={() => setChosenId(null)} />}
    </div>
  );
}

function Composer({ room }: { room: Room }) {
  const t = useRoomText();
  const [draft, setDraft] = useState(drafts.get(room.id) ?? '');
  const { run, busy, error } = useAction();
  const mute = useAttention()?.sanctions.mute;
  if (mute) return <SanctionNotice heading="told.mute" sanction={mute} className={styles.note} />;

  function keep(text: string): void {
    drafts.set(room.id, text);
    setDraft(text);
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    if (draft.trim() === '') return;
    run(async () => {
      await client.rooms.say(room.id, draft);
      // What was typed while it was on its way is the start of the next message.
      const typed = drafts.get(room.id) ?? '';
      keep(typed.startsWith(draft) ? typed.slice(draft.length) : typed);
    });
  }

  return (
    <>
      <form className={styles.composer} onSubmit={submit}>
        <TextField
          label={t('chat.field')}
          hideLabel
          placeholder={t('chat.field')}
          dir={draft ? 'auto' : undefined}
          value={draft}
          maxLength={MAX_CHAT_LENGTH}
          autoComplete="off"
          enterKeyHint="send"
          onChange={({ target }) => keep(target.value)}
        />
        <IconButton type="submit" variant="sun" icon={SendHorizontal} label={t('chat.send')} aria-disabled={busy} />
      </form>
      {room.match && !selfIn(room)?.playing && <p className={styles.note}>{t('chat.aside')}</p>}
      <Problem error={error} />
    </>
  );
}
