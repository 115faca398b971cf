import type { MatchConnection, MatchState } from '@ninelives/client';
import type { View } from '@ninelives/events';
import { DoorOpen } from 'lucide-react';
import { useState } from 'react';
import { navigate } from 'wouter/use-browser-location';
import { Loaded } from '../api/Failure.tsx';
import { useLog } from '../api/useLog.ts';
import { DisputeProvider } from '../audit/DisputeProvider.tsx';
import { Moderate } from '../moderation/Moderate.tsx';
import { AnnotatedReplay } from '../notes/AnnotatedReplay.tsx';
import { LiveBar } from '../replay/live/LiveBar.tsx';
import { Replay } from '../replay/Replay.tsx';
import { BackToTournament } from '../tournaments/AfterTable.tsx';
import { LinkButton } from '../ui/index.ts';
import { EndedMatch } from './EndedMatch.tsx';
import { useMatchText } from './messages.ts';
import { Rematch } from './Rematch.tsx';
import { roomOf } from './room-of.ts';

interface ReviewProps {
  connection: MatchConnection;
  state: MatchState;
  view: View;
}

/** The replay: of the whole log once the match has ended, and until then of what this viewer has seen. */
export default function Review({ connection, state, view }: ReviewProps) {
  // A match that ends while it is rewound says so, and does not turn every card over unasked.
  const [wasRewound] = useState(view.status !== 'finished');
  const onReturn = () => navigate(`/matches/${view.id}`, { replace: true });
  const bar = wasRewound && state.game && <LiveBar {...{ connection, state, onReturn }} game={state.game} />;
  return (
    <DisputeProvider match={view.id} events={state.events}>
      {bar ? <Replay events={state.events} live={{ seat: view.seat, bar }} /> : <WholeLog state={state} view={view} />}
    </DisputeProvider>
  );
}

function WholeLog({ state, view }: Omit<ReviewProps, 'connection'>) {
  const log = useLog(view.id);
  const t = useMatchText();
  const room = roomOf(view.id, state);
  const tournament = state.circumstances.tournament?.tournament;
  const rematch = room ? (
    <LinkButton href={`/r/${room}`} size="sm" icon={DoorOpen}>
      {t('toRoom')}
    </LinkButton>
  ) : tournament ? (
    <BackToTournament id={tournament} size="sm" />
  ) : (
    <Rematch view={view} offer={state.rematch} size="sm" />
  );
  const actions = (
    <>
      {rematch}
      <Moderate match={view.id} />
    </>
  );
  return (
    <Loaded query={log}>
      {({ events }) => (
        <EndedMatch id={view.id} log={events} annotations={state.circumstances.annotations} names={state.names}>
          {(shown) => <AnnotatedReplay match={view.id} events={shown} actions={actions} />}
        </EndedMatch>
      )}
    </Loaded>
  );
}
