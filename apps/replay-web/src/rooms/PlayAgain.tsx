import { MIN_SEATS, type Room } from '@ninelives/events';
import { Eye, Play, Repeat } from 'lucide-react';
import { client } from '../api/client.ts';
import { Problem } from '../api/Failure.tsx';
import { isolate, namesIn } from '../i18n/names.ts';
import { Button, once } from '../ui/index.ts';
import { useRoomText } from './messages/index.ts';
import styles from './room.module.css';
import { isHostOf, nameIn, selfIn, useCommands } from './useRoom.ts';

const tableSizeOf = ({ next }: Room) => next.players.length + next.bots;

/** What the next match waits for. */
export function useWaitingText(room: Room): string {
  const t = useRoomText();
  const { next, you } = room;
  const self = selfIn(room);
  const isSeated = next.players.some((player) => player === you.player);
  if (self?.wish === 'ready' && self.here && !isSeated && next.players.length === room.settings.seats)
    return t('next.full');

  const awaited = next.waitingFor.filter((player) => player !== you.player).map((player) => nameIn(room, player));
  if (awaited.length > 0) return t('next.waiting', { names: namesIn(t.language, awaited) });
  if (self?.wish === 'undecided') return '';
  if (tableSizeOf(room) < MIN_SEATS) return t(isHostOf(room) ? 'next.alone' : 'next.few');
  return isHostOf(room) ? t('next.yours') : t('next.host', { name: isolate(nameIn(room, room.host)) });
}

/** Saying whether one plays the next match and, for the host, starting it. */
export function PlayAgain({ room }: { room: Room }) {
  const t = useRoomText();
  const { run, send, busy, error } = useCommands(room);
  const wish = selfIn(room)?.wish;
  const players = tableSizeOf(room);
  const mayStart = isHostOf(room) && wish !== 'undecided' && players >= MIN_SEATS && room.next.players.length > 0;

  return (
    <div className={styles.playAgain}>
      <p role="status">{useWaitingText(room)}</p>
      <div className={styles.choices}>
        {wish !== 'ready' && (
          <Button
            variant="primary"
            icon={Repeat}
            aria-disabled={busy}
            onClick={once(() => run(() => client.rooms.ready(room)))}
          >
            {t(wish === 'undecided' ? 'next.again' : 'next.in')}
          </Button>
        )}
        {mayStart && (
          <Button
            variant="primary"
            icon={Play}
            aria-disabled={busy}
            onClick={once(() => run(() => client.rooms.start(room)))}
          >
            {t('next.start', { players })}
          </Button>
        )}
        {wish !== 'watch' && (
          <Button variant="ghost" size="sm" icon={Eye} onClick={once(() => send({ type: 'watch' }))}>
            {t('next.out')}
          </Button>
        )}
      </div>
      <Problem error={error} />
    </div>
  );
}
