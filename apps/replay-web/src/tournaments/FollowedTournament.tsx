import type { Tournament } from '@ninelives/events';
import { createContext, type ReactNode, useCallback, useReducer, useState } from 'react';
import { client } from '../api/client.ts';
import { codeOf, Failure } from '../api/Failure.tsx';
import { useFollowed } from '../api/useFollowed.ts';
import { Suspended } from '../moderation/Suspended.tsx';
import { EmptyState, LinkButton, Loading } from '../ui/index.ts';
import { useTournamentText } from './messages/index.ts';

/** Rounds start by the server's clock, and a phone's may be minutes off. */
export const ServerTime = createContext<() => number>(Date.now);

interface FollowedProps {
  id: string;
  children(tournament: Tournament, isConnected: boolean): ReactNode;
}

/** The loading state, the failure or, once the tournament has come, the children. */
export function FollowedTournament(props: FollowedProps) {
  const [attempt, retry] = useReducer((count: number) => count + 1, 0);
  return <Attempt key={attempt} {...props} retry={retry} />;
}

function Attempt({ id, children, retry }: FollowedProps & { retry(): void }) {
  const t = useTournamentText();
  const [clock, setClock] = useState({ now: Date.now });
  const connect = useCallback(() => {
    const live = client.tournaments.connect(id);
    setClock(live);
    return live;
  }, [id]);
  const state = useFollowed(connect);

  if (codeOf(state?.error) === 'not-found') {
    const toList = <LinkButton href="/tournaments">{t('list.title')}</LinkButton>;
    return <EmptyState page mood="puzzled" title={t('missing')} actions={toList} />;
  }
  if (codeOf(state?.error) === 'suspended') return <Suspended onLifted={retry} />;
  if (state?.error) return <Failure page error={state.error} retry={retry} />;
  if (!state?.tournament) return <Loading />;
  return <ServerTime value={clock.now}>{children(state.tournament, state.connection === 'open')}</ServerTime>;
}
