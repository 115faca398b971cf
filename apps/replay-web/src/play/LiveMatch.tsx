import { type MatchConnection, type MatchState, NineLivesError } from '@ninelives/client';
import { type Game, hasEnded, seatAt } from '@ninelives/engine';
import type { Move } from '@ninelives/events';
import { Volume2, VolumeX } from 'lucide-react';
import { useState, useSyncExternalStore } from 'react';
import { useStored } from '../storage/stored.ts';
import { useAskingNobodyIfPaused } from '../table/asked.ts';
import { IconButton, Loading } from '../ui/index.ts';
import { ConnectionBanner } from './live/ConnectionBanner.tsx';
import { useCalls } from './live/calls.ts';
import { LeaveButton } from './live/LeaveButton.tsx';
import { soundOn } from './live/sounds.ts';
import { usePlayText } from './messages/index.ts';
import styles from './PlayTable.module.css';
import { PlayTable, type PlayTableProps } from './PlayTable.tsx';

type LiveMatchProps = { connection: MatchConnection } & Pick<PlayTableProps, 'bubble' | 'tools' | 'overlay' | 'ending'>;

/** A match as it happens, as large as its parent. */
export function LiveMatch(props: LiveMatchProps) {
  const state = useSyncExternalStore(props.connection.subscribe, props.connection.getState);
  return state.game ? <ConnectedTable {...props} state={state} game={state.game} /> : <Loading />;
}

/** The events since the last catch-up. Several frames may come between two renders, so the last frame is not enough. */
function useWitnessed({ events, latest }: MatchState) {
  const [from, setFrom] = useState(events.length - latest.length);
  if (latest.length === 0 && from !== events.length) setFrom(events.length);
  return events.slice(from);
}

function ConnectedTable({
  connection,
  state,
  game: played,
  tools,
  ...slots
}: LiveMatchProps & { state: MatchState; game: Game }) {
  const t = usePlayText();
  const { seat } = state;
  const isPaused = state.circumstances.paused !== null;
  const game = useAskingNobodyIfPaused(played, isPaused);
  const events = useWitnessed(state);
  const hasSound = useStored(soundOn);
  useCalls(game, seat, events);

  const move = (made: Move, prompt: number) =>
    connection.move(made, prompt).then(
      () => null,
      (error: unknown) => ({ code: error instanceof NineLivesError ? error.code : 'network' }),
    );

  const mayLeave = seat !== null && !hasEnded(game) && !seatAt(game, seat).away;
  const allTools = (
    <>
      {tools}
      {mayLeave && <LeaveButton onLeave={() => connection.leave()} />}
      <IconButton
        variant="ghost"
        size="sm"
        icon={hasSound ? Volume2 : VolumeX}
        label={t('sound')}
        aria-pressed={hasSound}
        onClick={() => soundOn.set(!hasSound)}
      />
    </>
  );

  return (
    <div className={styles.play}>
      <PlayTable
        {...{ game, seat, events, ...slots }}
        log={state.events}
        now={isPaused ? undefined : connection.now}
        onMove={move}
        onReturn={() => connection.back()}
        tools={allTools}
      />
      {!hasEnded(game) && <ConnectionBanner connection={state.connection} />}
    </div>
  );
}
