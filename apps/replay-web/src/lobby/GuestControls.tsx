import { QUICK_MATCH_WAIT_MS, type View } from '@ninelives/events';
import { useEffect, useState } from 'react';
import { navigate } from 'wouter/use-browser-location';
import { client } from '../api/client.ts';
import { Problem } from '../api/Failure.tsx';
import { useAction } from '../api/useAction.ts';
import { Button } from '../ui/index.ts';
import styles from './Lobby.module.css';
import { useLobbyText } from './messages.ts';
import { Starting } from './Starting.tsx';

function useHasWaited(ms: number): boolean {
  const [hasWaited, setHasWaited] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setHasWaited(true), ms);
    return () => clearTimeout(timer);
  }, [ms]);
  return hasWaited;
}

/** For a seated player who is not the host. A quick match has no host, so after a wait any of them may start it. */
export function GuestControls({ view, onLeaving }: { view: View; onLeaving(isLeaving: boolean): void }) {
  const t = useLobbyText();
  const { run, error } = useAction();
  const isQuickMatch = view.host === null;
  const mayStart = useHasWaited(QUICK_MATCH_WAIT_MS) && isQuickMatch;

  async function leave(): Promise<void> {
    if (view.seat === null) return;
    onLeaving(true);
    await client.unseat(view.id, view.seat, view.seats[view.seat]?.player ?? undefined).finally(() => onLeaving(false));
    navigate('/');
  }

  return (
    <>
      <p role="status" className={styles.note}>
        {t(mayStart ? 'wait.offer' : isQuickMatch ? 'wait.quick' : 'wait.host')}
      </p>
      {mayStart && <Starting view={view} />}
      <Button variant="ghost" onClick={() => run(leave)}>
        {t('leave')}
      </Button>
      <Problem error={error} />
    </>
  );
}
