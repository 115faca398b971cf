import { readLog } from '@ninelives/engine';
import { useCallback } from 'react';
import { useLocation } from 'wouter';
import { client } from '../api/client.ts';
import { Problem } from '../api/Failure.tsx';
import { useQuery } from '../api/useQuery.ts';
import { VerifiedBadge } from './VerifiedBadge.tsx';

/** Fetches the log of a match that has just ended, and checks it without being asked. */
export function MatchCheck({ match }: { match: string }) {
  const [, navigate] = useLocation();
  const load = useCallback(async () => readLog(new TextEncoder().encode(await client.log(match))), [match]);
  const { data: log, error } = useQuery(load);
  if (!log) return <Problem error={error} />;
  return (
    <VerifiedBadge log={log.events} damage={log.damage} onSeek={(seq) => navigate(`/matches/${match}?at=${seq}`)} />
  );
}
