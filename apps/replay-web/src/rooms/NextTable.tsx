import type { Room } from '@ninelives/events';
import { Bot, Crown, Plus, X } from 'lucide-react';
import { Problem } from '../api/Failure.tsx';
import { useEditionText } from '../editions/messages.ts';
import styles from '../lobby/Seats.module.css';
import { Avatar } from '../table/Avatar.tsx';
import { Badge, IconButton, Name } from '../ui/index.ts';
import { useRoomText } from './messages/index.ts';
import { isHostOf, nameIn, useCommands } from './useRoom.ts';

const places = (from: number, to: number) => Array.from({ length: to - from }, (_, index) => from + index);

/** Who would be dealt in if the next match began now, and whom it waits for. */
export function NextTable({ room }: { room: Room }) {
  const t = useRoomText();
  const editionText = useEditionText();
  const { send, error } = useCommands(room);
  const { settings, next } = room;
  const isHost = isHostOf(room);
  const taken = next.players.length + next.bots;
  const awaited = next.waitingFor.filter((player) => !next.players.includes(player)).slice(0, settings.seats - taken);
  const setBots = (bots: number) => send({ type: 'configure', settings: { ...settings, bots } });

  const person = (player: string) => (
    <li key={player} className={styles.seat} data-awaited={awaited.includes(player) || undefined}>
      <Avatar name={nameIn(room, player)} className={styles.avatar} />
      <Name className={styles.name}>{nameIn(room, player)}</Name>
      <span className={styles.badges}>
        {player === room.you.player && <Badge fill="mint">{t('people.you')}</Badge>}
        {player === room.host && (
          <Badge fill="sun" icon={Crown}>
            {t('people.host')}
          </Badge>
        )}
        {awaited.includes(player) && <Badge fill="lilac">{t('people.undecided')}</Badge>}
      </span>
    </li>
  );

  const bot = (place: number) => (
    <li key={`bot ${place}`} className={styles.seat}>
      <span className={styles.chair}>
        <Bot />
      </span>
      <span className={styles.name}>{t('next.bot', { level: editionText(`level.${settings.botLevel}`) })}</span>
      {isHost && (
        <IconButton
          icon={X}
          size="sm"
          className={styles.remove}
          label={t('next.dropBot')}
          onClick={({ detail }) => detail < 2 && setBots(next.bots - 1)}
        />
      )}
    </li>
  );

  const freeSeat = (place: number) => (
    <li key={place} className={styles.seat}>
      {isHost && next.bots < settings.seats - 1 ? (
        <button type="button" className={styles.addBot} onClick={() => setBots(next.bots + 1)}>
          <span className={styles.chair}>
            <Plus />
          </span>
          <span className={styles.name}>{t('next.addBot')}</span>
        </button>
      ) : (
        <>
          <span className={styles.chair} />
          <span className={styles.name}>{t('next.free')}</span>
        </>
      )}
    </li>
  );

  return (
    <div className={styles.table}>
      <p role="status" className={styles.count}>
        {t('next.count', { taken, capacity: settings.seats })}
      </p>
      <ul className={styles.seats} aria-label={t('next')}>
        {[...next.players, ...awaited].map(person)}
        {places(0, next.bots).map(bot)}
        {places(taken + awaited.length, settings.seats).map(freeSeat)}
      </ul>
      <Problem error={error} />
    </div>
  );
}
