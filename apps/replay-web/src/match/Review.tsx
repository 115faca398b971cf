import type { MatchState } from '@ninelives/client';
import type { View } from '@ninelives/events';
import { navigate } from 'wouter/use-browser-location';
import { Loaded } from '../api/Failure.tsx';
import { useLog } from '../api/useLog.ts';
import { Replay } from '../replay/Replay.tsx';
import { Rematch } from './Rematch.tsx';

interface ReviewProps {
  state: MatchState;
  view: View;
}

/** The replay: of the whole log once the match has ended, and until then of what this viewer has seen. */
export default function Review({ state, view }: ReviewProps) {
  if (view.status === 'finished') return <WholeLog state={state} view={view} />;
  const onReturn = () => navigate(`/matches/${view.id}`, { replace: true });
  return <Replay events={state.events} live={{ seat: view.seat, onReturn }} />;
}

function WholeLog({ state, view }: ReviewProps) {
  const log = useLog(view.id);
  const rematch = <Rematch view={view} offer={state.rematch} size="sm" />;
  return <Loaded query={log}>{({ events }) => <Replay events={events} actions={rematch} />}</Loaded>;
}
