import type { Player } from '@ninelives/events';
import { type ReactNode, useCallback } from 'react';
import { client } from '../api/client.ts';
import { codeOf, Problem } from '../api/Failure.tsx';
import { ActButton } from './ActButton.tsx';
import styles from './moderation.module.css';
import { SanctionNotice } from './SanctionNotice.tsx';
import { useKeptUp } from './useKeptUp.ts';

interface PlayerActsProps {
  player: Player;
  /** More buttons, which come first. */
  children?: ReactNode;
}

/** What is in force against a player, and what a moderator can do about them. */
export function PlayerActs({ player: { id, name }, children }: PlayerActsProps) {
  const { data: sanctions, error } = useKeptUp(useCallback(() => client.moderation.sanctions(id), [id]));
  const button = (type: 'rename' | 'mute' | 'unmute' | 'suspend' | 'unsuspend') => (
    <ActButton act={{ type, player: id }} subject={name} />
  );
  return (
    <>
      {sanctions?.mute && <SanctionNotice heading="is.muted" sanction={sanctions.mute} />}
      {sanctions?.suspension && <SanctionNotice heading="is.suspended" sanction={sanctions.suspension} />}
      <div className={styles.buttons}>
        {children}
        {button('rename')}
        {sanctions && button(sanctions.mute ? 'unmute' : 'mute')}
        {sanctions && button(sanctions.suspension ? 'unsuspend' : 'suspend')}
      </div>
      <Problem error={codeOf(error) === 'not-found' ? null : error} />
    </>
  );
}
