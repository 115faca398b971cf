import type { MatchConnection } from '@ninelives/client';
import { lazy, useEffect, useReducer, useState, useSyncExternalStore } from 'react';
import { Redirect, useSearchParams } from 'wouter';
import { account, useGoingBy } from '../account/account.ts';
import { codeOf } from '../api/Failure.tsx';
import { useShowing } from '../attention/shown-match.ts';
import { Lobby } from '../lobby/Lobby.tsx';
import { ModerateBar } from '../moderation/Moderate.tsx';
import { MatchAnnotations } from '../story/annotations.ts';
import { Loading } from '../ui/index.ts';
import { Cancelled } from './Cancelled.tsx';
import { Connecting, NoMatch } from './Connecting.tsx';
import { LiveTable, type RoomSlots } from './LiveTable.tsx';
import { noteRoomOf, roomOf } from './room-of.ts';
import { useConnection } from './useConnection.ts';

const Review = lazy(() => import('./Review.tsx'));
const WhileSuspended = lazy(() => import('./WhileSuspended.tsx'));

interface MatchScreenProps {
  id: string;
  /** Given where the match is shown inside its room. */
  room?: RoomSlots;
}

/** A match through all its life: as a lobby, as a table and as a replay. */
export function MatchScreen({ id, room }: MatchScreenProps) {
  const [attempt, countAttempt] = useReducer((count: number) => count + 1, 0);
  const roomId = room?.id;
  useShowing(id);
  useEffect(() => {
    if (roomId) noteRoomOf(id, roomId);
  }, [id, roomId]);
  return <Attempt key={`${id} ${attempt}`} id={id} room={room} reconnect={countAttempt} />;
}

type AttemptProps = MatchScreenProps & { reconnect(): void };

function Attempt(props: AttemptProps) {
  const connection = useConnection(props.id);
  return connection ? <Match {...props} connection={connection} /> : <Loading />;
}

function Match({ id, room, connection, reconnect }: AttemptProps & { connection: MatchConnection }) {
  const state = useSyncExternalStore(connection.subscribe, connection.getState);
  const [params] = useSearchParams();
  const { view, events, error, circumstances } = state;
  useGoingBy(room ? undefined : view?.seats[view.seat ?? -1]?.name);

  // Whoever sees the match end stays at the table for the last explosion; later visitors get the replay.
  const [sawItLive, setSawItLive] = useState(room !== undefined);
  if (view?.status === 'playing' && !sawItLive) setSawItLive(true);

  // A dead token ends the connection for good, and a new account mends that.
  useEffect(() => (error ? account.subscribe(reconnect) : undefined), [error, reconnect]);

  if (codeOf(error) === 'suspended') return <WhileSuspended id={id} reconnect={reconnect} />;
  if (error) return <NoMatch error={error} retry={reconnect} />;
  if (!view) return <Connecting match={id} retry={reconnect} />;
  if (view.status === 'lobby') {
    return (
      <>
        <ModerateBar match={id} />
        <Lobby view={view} host={circumstances.host ?? view.host} isConnected={state.connection === 'open'} />
      </>
    );
  }
  if (view.status === 'cancelled') return <Cancelled events={events} isQuick={view.host === null} />;

  const isReplay = !room && (params.has('at') || (view.status === 'finished' && !sawItLive));
  const home = roomOf(id, state);
  if (home && !room && !isReplay) return <Redirect to={`/r/${home}`} replace />;
  return (
    <MatchAnnotations value={circumstances.annotations}>
      {isReplay ? <Review {...{ connection, state, view }} /> : <LiveTable {...{ connection, state, view, room }} />}
    </MatchAnnotations>
  );
}
