import type { MouseEvent, ReactNode } from 'react';
import { percentAlong } from '../../replay/reel/steps.ts';
import { classes } from '../../ui/index.ts';
import { useFigures } from '../figures.ts';
import styles from './charts.module.css';

export interface Timeline {
  seq: number;
  /** How many events the log has. */
  length: number;
  onSeek(seq: number): void;
}

interface FrameProps {
  timeline: Timeline;
  /** The chance that lies half-way up. */
  middle: number;
  tall?: boolean;
  children: ReactNode;
}

/** The box of a chart, with the playhead in it. The figures beside it say the same to those who cannot see it. */
export function Frame({ timeline, middle, tall, children }: FrameProps) {
  const figures = useFigures();
  const { seq, length, onSeek } = timeline;

  function seek({ clientX, currentTarget }: MouseEvent) {
    const { left, width } = currentTarget.getBoundingClientRect();
    onSeek(1 + Math.round(Math.min(Math.max((clientX - left) / width, 0), 1) * (length - 1)));
  }

  return (
    <div className={classes(styles.frame, tall && styles.tall)} dir="ltr" aria-hidden="true" onClick={seek}>
      <span className={styles.middle}>
        <span>{figures.percent(middle)}</span>
      </span>
      {children}
      <span className={styles.playhead} style={{ left: percentAlong(seq, length) }} />
    </div>
  );
}
