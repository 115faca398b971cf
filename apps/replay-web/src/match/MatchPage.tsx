import type { MatchConnection } from '@ninelives/client';
import { lazy, useEffect, useReducer, useState, useSyncExternalStore } from 'react';
import { useParams, useSearchParams } from 'wouter';
import { account } from '../account/account.ts';
import { codeOf, Failure } from '../api/Failure.tsx';
import { NotFound } from '../app/NotFound.tsx';
import { WaitingRoom } from '../lobby/WaitingRoom.tsx';
import { Loading } from '../ui/index.ts';
import { Cancelled } from './Cancelled.tsx';
import { Connecting } from './Connecting.tsx';
import { LiveTable } from './LiveTable.tsx';
import { useConnection } from './useConnection.ts';

const Review = lazy(() => import('./Review.tsx'));

export default function MatchPage() {
  const { id = '' } = useParams();
  const [attempt, countAttempt] = useReducer((count: number) => count + 1, 0);
  return <Attempt key={`${id} ${attempt}`} id={id} reconnect={countAttempt} />;
}

function Attempt({ id, reconnect }: { id: string; reconnect(): void }) {
  const connection = useConnection(id);
  return connection ? <Match connection={connection} reconnect={reconnect} /> : <Loading />;
}

/** One address serves a match all its life: as a waiting room, as a table and as a replay. */
function Match({ connection, reconnect }: { connection: MatchConnection; reconnect(): void }) {
  const state = useSyncExternalStore(connection.subscribe, connection.getState);
  const [params] = useSearchParams();
  const { view, events, error } = state;

  // Whoever sees the match end stays at the table for the last explosion; later visitors get the replay.
  const [sawItLive, setSawItLive] = useState(false);
  if (view?.status === 'playing' && !sawItLive) setSawItLive(true);

  // A dead token ends the connection for good, and a new account mends that.
  useEffect(() => (error ? account.subscribe(reconnect) : undefined), [error, reconnect]);

  if (codeOf(error) === 'not-found') return <NotFound what="match" />;
  if (error) return <Failure page error={error} retry={reconnect} />;
  if (!view) return <Connecting match={connection.id} retry={reconnect} />;
  if (view.status === 'lobby') return <WaitingRoom view={view} isConnected={state.connection === 'open'} />;
  if (view.status === 'cancelled') return <Cancelled events={events} />;
  if (params.has('at') || (view.status === 'finished' && !sawItLive))
    return <Review {...{ connection, state, view }} />;
  return <LiveTable connection={connection} state={state} view={view} />;
}
