import { RotateCw } from 'lucide-react';
import { useLocation } from 'wouter';
import { Problem } from '../api/Failure.tsx';
import { useLog } from '../api/useLog.ts';
import { Button } from '../ui/index.ts';
import { useCheckText } from './check/messages/index.ts';
import { VerifiedBadge } from './VerifiedBadge.tsx';

/** Fetches the log of a match that has just ended, and checks it without being asked. */
export function MatchCheck({ match }: { match: string }) {
  const t = useCheckText();
  const [, navigate] = useLocation();
  const { data: log, error, reload } = useLog(match);
  if (!log && !error) return null;
  if (!log) {
    return (
      <>
        <Button size="sm" icon={RotateCw} onClick={reload}>
          {t('checkAgain')}
        </Button>
        <Problem error={error} />
      </>
    );
  }
  return (
    <VerifiedBadge log={log.events} damage={log.damage} onSeek={(seq) => navigate(`/matches/${match}?at=${seq}`)} />
  );
}
