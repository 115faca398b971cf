import { MIN_SEATS, type Room } from '@ninelives/events';
import { Check, Eye, Play, Repeat } from 'lucide-react';
import { client } from '../api/client.ts';
import { Problem } from '../api/Failure.tsx';
import { useAction } from '../api/useAction.ts';
import { isolate, namesIn } from '../i18n/names.ts';
import { Button, once } from '../ui/index.ts';
import { useRoomText } from './messages/index.ts';
import styles from './room.module.css';
import { isHostOf, nameIn, selfIn } from './useRoom.ts';

const NAMES_IN_A_LINE = 2;
/** Start takes the place of the host's choice. A slow second press must not begin the match without the others. */
const START_HELD_MS = 1000;

const tableSizeOf = ({ next }: Room) => next.players.length + next.bots;

/** What the next match waits for. More people than `mostNames` are counted instead of named. */
export function useWaitingText(room: Room, mostNames = Number.POSITIVE_INFINITY): string {
  const t = useRoomText();
  const { next, you } = room;
  const self = selfIn(room);
  const isSeated = next.players.some((player) => player === you.player);
  if (self?.wish === 'ready' && self.here && !isSeated && next.players.length === room.settings.seats)
    return t('next.full');

  const awaited = next.waitingFor.filter((player) => player !== you.player).map((player) => nameIn(room, player));
  if (awaited.length > mostNames) return t('next.waitingMany', { players: awaited.length });
  if (awaited.length > 0) return t('next.waiting', { names: namesIn(t.language, awaited) });
  if (self?.wish === 'undecided') return '';
  if (tableSizeOf(room) < MIN_SEATS) return t(isHostOf(room) ? 'next.alone' : 'next.few');
  return isHostOf(room) ? t('next.yours') : t('next.host', { name: isolate(nameIn(room, room.host)) });
}

/**
 * Saying whether one plays the next match and, for the host, starting it. Each choice keeps its place, so that a second
 * press never lands on the other one. `brief` keeps the text above them to one line.
 */
export function PlayAgain({ room, brief }: { room: Room; brief?: boolean }) {
  const t = useRoomText();
  const { run, busy, error } = useAction();
  const wish = selfIn(room)?.wish;
  const players = tableSizeOf(room);
  const mayStart = isHostOf(room) && players >= MIN_SEATS && room.next.players.length > 0;

  const doing = (work: () => Promise<unknown>) => ({ 'aria-disabled': busy, onClick: once(() => run(work)) });
  const choosing = (choose: () => Promise<unknown>) =>
    doing(async () => {
      await choose();
      if (isHostOf(room)) await new Promise((resolve) => setTimeout(resolve, START_HELD_MS));
    });

  /** What a choice gives way to once it is made. */
  const made = (words: string) =>
    mayStart ? (
      <Button variant="primary" icon={Play} {...doing(() => client.rooms.start(room))}>
        {t('next.start', { players })}
      </Button>
    ) : (
      <Button variant="ghost" size="sm" icon={Check} aria-disabled data-made>
        {words}
      </Button>
    );

  return (
    <div className={styles.playAgain} data-brief={brief || undefined}>
      <p role="status">{useWaitingText(room, brief ? NAMES_IN_A_LINE : undefined)}</p>
      <div className={styles.choices}>
        {wish === 'ready' ? (
          made(t('next.isReady'))
        ) : (
          <Button variant="primary" icon={Repeat} {...choosing(() => client.rooms.ready(room))}>
            {t(wish === 'undecided' ? 'next.again' : 'next.in')}
          </Button>
        )}
        {wish === 'watch' ? (
          made(t('next.isOut'))
        ) : (
          <Button
            variant="ghost"
            size="sm"
            icon={Eye}
            {...choosing(() => client.rooms.send(room.id, { type: 'watch' }))}
          >
            {t('next.out')}
          </Button>
        )}
      </div>
      <Problem error={error} />
    </div>
  );
}
