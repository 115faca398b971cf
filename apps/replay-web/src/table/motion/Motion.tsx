import type { Game } from '@ninelives/engine';
import type { UnchainedEvent } from '@ninelives/events';
import { type RefObject, useCallback, useState } from 'react';
import { useFreshEvents } from '../fresh-events.ts';
import { Burst } from './Burst.tsx';
import { cuesOf } from './cues.ts';
import { Flight } from './Flight.tsx';
import styles from './Motion.module.css';
import { type StagedCue, stage } from './staging.ts';

interface MotionProps {
  table: RefObject<HTMLElement | null>;
  game: Game;
  events?: readonly UnchainedEvent[];
  speed: number;
}

const wantsMotion = () => !document.hidden && !matchMedia('(prefers-reduced-motion: reduce)').matches;

/** Plays events over a table that already shows their outcome, so that nothing ever waits for an animation. */
export function Motion({ table, game, events, speed }: MotionProps) {
  const [playing, setPlaying] = useState<readonly StagedCue[]>([]);
  const finish = useCallback((id: string) => setPlaying((cues) => cues.filter((cue) => cue.id !== id)), []);

  useFreshEvents(game, events, (fresh, before) => {
    if (fresh.length === 0 || !table.current || !wantsMotion()) {
      if (playing.length > 0) setPlaying([]);
      return;
    }
    const cues = cuesOf(fresh, before);
    if (cues.length === 0) return;
    const staged = stage(cues, table.current, game.seq);
    setPlaying((running) => [...running, ...staged]);
  });

  return (
    <div className={styles.layer} aria-hidden="true" data-motion>
      {playing.map((cue) =>
        cue.kind === 'flight' ? (
          <Flight key={cue.id} cue={cue} speed={speed} onEnd={finish} />
        ) : (
          <Burst key={cue.id} cue={cue} speed={speed} onEnd={finish} />
        ),
      )}
    </div>
  );
}
