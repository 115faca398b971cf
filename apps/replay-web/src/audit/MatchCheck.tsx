import { useLocation } from 'wouter';
import { Problem } from '../api/Failure.tsx';
import { useLog } from '../api/useLog.ts';
import { VerifiedBadge } from './VerifiedBadge.tsx';

/** Fetches the log of a match that has just ended, and checks it without being asked. */
export function MatchCheck({ match }: { match: string }) {
  const [, navigate] = useLocation();
  const { data: log, error } = useLog(match);
  if (!log) return <Problem error={error} />;
  return (
    <VerifiedBadge log={log.events} damage={log.damage} onSeek={(seq) => navigate(`/matches/${match}?at=${seq}`)} />
  );
}
