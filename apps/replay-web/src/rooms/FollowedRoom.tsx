import type { Client, RoomState } from '@ninelives/client';
import type { Room } from '@ninelives/events';
import { type ReactNode, useReducer } from 'react';
import { codeOf, Failure } from '../api/Failure.tsx';
import { HomeButton } from '../app/NotFound.tsx';
import { Suspended } from '../moderation/Suspended.tsx';
import { EmptyState, LinkButton, Loading } from '../ui/index.ts';
import { useRoomText } from './messages/index.ts';
import { useRoom } from './useRoom.ts';

interface FollowedRoomProps {
  id: string;
  /** In place of the page's own client. */
  reader?: Client;
  children(room: Room, state: RoomState): ReactNode;
}

/** The loading state, the failure or, once the room has come, the children. */
export function FollowedRoom(props: FollowedRoomProps) {
  const [attempt, retry] = useReducer((count: number) => count + 1, 0);
  return <Attempt key={attempt} {...props} retry={retry} />;
}

function Attempt({ id, reader, children, retry }: FollowedRoomProps & { retry(): void }) {
  const t = useRoomText();
  const state = useRoom(id, reader);
  if (codeOf(state?.error) === 'not-found') {
    const join = <LinkButton href="/join">{t('join.title')}</LinkButton>;
    return (
      <EmptyState page mood="puzzled" title={t('missing')} actions={join}>
        {t('missing.text')}
      </EmptyState>
    );
  }
  if (codeOf(state?.error) === 'suspended') return <Suspended onLifted={retry} />;
  if (state?.error) return <Failure page error={state.error} retry={retry} />;
  if (state?.room?.closed) return <EmptyState page mood="singed" title={t('closed')} actions={<HomeButton />} />;
  return state?.room ? children(state.room, state) : <Loading label={t('finding')} />;
}
