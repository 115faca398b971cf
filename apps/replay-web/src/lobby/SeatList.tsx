import { Crown, Plus, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Problem } from '../api/Failure.tsx';
import { Avatar } from '../table/Avatar.tsx';
import { Badge, IconButton, Name, once } from '../ui/index.ts';
import { useLobbyText } from './messages.ts';
import styles from './Seats.module.css';

export interface Sitter {
  key: string;
  name: string;
  /** In place of the cat that goes with the name. */
  picture?: ReactNode;
  isYou?: boolean;
  isHost?: boolean;
  /** Holds the seat without counting as having taken it. */
  isAwaited?: boolean;
  badge?: ReactNode;
  removal?: { label: string; run(): void };
}

interface SeatListProps {
  label: string;
  capacity: number;
  sitters: readonly Sitter[];
  /** Makes each free seat a button. */
  onAddBot?: () => void;
  error: unknown;
}

/** A table before its deal, in a room or in a lobby. */
export function SeatList({ label, capacity, sitters, onAddBot, error }: SeatListProps) {
  const t = useLobbyText();
  const free = Array.from({ length: capacity - sitters.length }, (_, index) => sitters.length + index);
  const freeSeat = (
    <>
      <span className={styles.chair}>{onAddBot && <Plus />}</span>
      <span className={styles.name}>{t(onAddBot ? 'seat.addBot' : 'seat.free')}</span>
    </>
  );
  return (
    <div className={styles.table}>
      <p role="status" className={styles.count}>
        {t('seat.count', { taken: sitters.filter(({ isAwaited }) => !isAwaited).length, capacity })}
      </p>
      <ul className={styles.seats} aria-label={label}>
        {sitters.map((sitter) => (
          <TakenSeat key={sitter.key} sitter={sitter} />
        ))}
        {free.map((place) => (
          <li key={place} className={styles.seat}>
            {onAddBot ? (
              <button type="button" className={styles.addBot} onClick={onAddBot}>
                {freeSeat}
              </button>
            ) : (
              freeSeat
            )}
          </li>
        ))}
      </ul>
      <Problem error={error} />
    </div>
  );
}

function TakenSeat({ sitter: { name, picture, isYou, isHost, isAwaited, badge, removal } }: { sitter: Sitter }) {
  const t = useLobbyText();
  return (
    <li className={styles.seat} data-awaited={isAwaited || undefined}>
      {picture ? <span className={styles.chair}>{picture}</span> : <Avatar name={name} className={styles.avatar} />}
      <Name className={styles.name}>{name}</Name>
      <span className={styles.badges}>
        {isYou && <Badge fill="mint">{t('seat.you')}</Badge>}
        {isHost && (
          <Badge fill="sun" icon={Crown}>
            {t('seat.host')}
          </Badge>
        )}
        {badge}
      </span>
      {removal && (
        <IconButton icon={X} size="sm" className={styles.remove} label={removal.label} onClick={once(removal.run)} />
      )}
    </li>
  );
}
