import { use, useEffect, useReducer } from 'react';
import { dayAndTime } from '../i18n/time.ts';
import { ServerTime } from './FollowedTournament.tsx';
import { useTournamentText } from './messages/index.ts';

const COUNTED_DOWN_SECONDS = 3600;

/** A time to come: "in 4:05" during the last hour, and the day and time before that. */
export function When({ at }: { at: number }) {
  const t = useTournamentText();
  const now = use(ServerTime)();
  const [, tick] = useReducer((count: number) => count + 1, 0);
  useEffect(() => {
    const timer = setInterval(tick, 1000);
    return () => clearInterval(timer);
  }, []);

  const seconds = Math.max(0, Math.ceil((at - now) / 1000));
  const digits = `${t.number(Math.floor(seconds / 60))}:${t.number(seconds % 60, { minimumIntegerDigits: 2 })}`;
  return (
    <time role="timer" dateTime={new Date(at).toISOString()}>
      {seconds < COUNTED_DOWN_SECONDS ? t('in', { time: digits }) : dayAndTime(at, now, t.language)}
    </time>
  );
}
