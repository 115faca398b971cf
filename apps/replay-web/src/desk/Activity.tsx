import type { Overview } from '@ninelives/events';
import { Link } from 'wouter';
import { isolate } from '../i18n/names.ts';
import { dayAndTime } from '../i18n/time.ts';
import { Name } from '../ui/index.ts';
import styles from './desk.module.css';
import { useDeskText } from './messages/index.ts';

/** The live matches, the oldest first, and the rooms that someone is in. */
export function Activity({ overview: { matches, rooms, liveMatches, occupiedRooms } }: { overview: Overview }) {
  const t = useDeskText();
  const names = new Intl.ListFormat(t.language);
  const unlisted = liveMatches - matches.length + occupiedRooms - rooms.length;
  if (matches.length + rooms.length === 0) return <p>{t('quiet')}</p>;

  return (
    <ul className={styles.rows}>
      {matches.map(({ id, seats, createdAt }) => (
        <li key={id}>
          <div>
            <Link href={`/matches/${id}`}>{names.format(seats.map(({ name }) => isolate(name)))}</Link>
            <p>{t('matchSince', { time: dayAndTime(createdAt, Date.now(), t.language) })}</p>
          </div>
        </li>
      ))}
      {rooms.map(({ id, code, host, here }) => (
        <li key={id}>
          <div>
            <Link href={`/r/${id}/tv`}>
              {t.rich('roomOf', { code: <Name>{code}</Name>, host: <Name>{host}</Name> })}
            </Link>
            <p>{t('here', { number: here })}</p>
          </div>
        </li>
      ))}
      {unlisted > 0 && <li>{t('more', { number: unlisted })}</li>}
    </ul>
  );
}
