import type { MatchState } from '@ninelives/client';
import type { View } from '@ninelives/events';
import { navigate } from 'wouter/use-browser-location';
import { Loaded } from '../api/Failure.tsx';
import { useLog } from '../api/useLog.ts';
import { DisputeDesk } from '../audit/DisputeDesk.tsx';
import { Replay } from '../replay/Replay.tsx';
import { Standing } from '../void/Standing.tsx';
import { Rematch } from './Rematch.tsx';

interface ReviewProps {
  state: MatchState;
  view: View;
}

/** The replay: of the whole log once the match has ended, and until then of what this viewer has seen. */
export default function Review({ state, view }: ReviewProps) {
  const onReturn = () => navigate(`/matches/${view.id}`, { replace: true });
  return (
    <DisputeDesk match={view.id} events={state.events}>
      {view.status === 'finished' ? (
        <WholeLog state={state} view={view} />
      ) : (
        <Replay events={state.events} live={{ seat: view.seat, onReturn }} />
      )}
    </DisputeDesk>
  );
}

function WholeLog({ state, view }: ReviewProps) {
  const log = useLog(view.id);
  const rematch = <Rematch view={view} offer={state.rematch} size="sm" />;
  return (
    <Loaded query={log}>
      {({ events }) => (
        <Standing match={view.id}>
          <Replay events={events} actions={rematch} />
        </Standing>
      )}
    </Loaded>
  );
}
