import type { Room } from '@ninelives/events';
import { Lock, LockOpen, Tv } from 'lucide-react';
import { Problem } from '../api/Failure.tsx';
import { ShareLink } from '../sharing/ShareLink.tsx';
import { Button, buttonClass, once } from '../ui/index.ts';
import { useRoomText } from './messages/index.ts';
import styles from './room.module.css';
import { isHostOf, roomPath, useCommands } from './useRoom.ts';

/** In two halves, as it is said aloud. */
export function RoomCode({ code }: { code: string }) {
  const half = code.length / 2;
  return (
    <b className={styles.code} dir="ltr" lang="en">
      {code.slice(0, half)} {code.slice(half)}
    </b>
  );
}

export function Invitation({ room }: { room: Room }) {
  const t = useRoomText();
  const { send, error } = useCommands(room);
  return (
    <>
      <p className={styles.codeLine}>
        {t('invite.code')} <RoomCode code={room.code} />
      </p>
      <ShareLink path={roomPath(room.id)} label={t('invite.link')} />
      {room.locked && <p role="status">{t('invite.locked')}</p>}
      <div className={styles.buttons}>
        <a href={`${roomPath(room.id)}/tv`} target="_blank" rel="noopener" className={buttonClass({ size: 'sm' })}>
          <Tv />
          {t('invite.tv')}
        </a>
        {isHostOf(room) && (
          <Button
            size="sm"
            icon={room.locked ? LockOpen : Lock}
            onClick={once(() => send({ type: 'lock', locked: !room.locked }))}
          >
            {t(room.locked ? 'unlock' : 'lock')}
          </Button>
        )}
      </div>
      <Problem error={error} />
    </>
  );
}
