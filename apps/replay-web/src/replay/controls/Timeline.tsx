import { worthTelling } from '@ninelives/engine';
import { type PointerEvent, type ReactNode, useMemo, useRef, useState } from 'react';
import { Sentence } from '../../story/Sentence.tsx';
import { useReplayText } from '../messages/index.ts';
import type { Playhead } from '../position/usePlayhead.ts';
import type { Mark } from '../reel/marks.ts';
import { knownAt } from '../reel/perspective.ts';
import { indexOfStep, percentAlong, stopFor } from '../reel/steps.ts';
import { Beads } from './Beads.tsx';
import styles from './Timeline.module.css';

/** A finger that taps also slides a little, which must not drag the timeline off the mark that it hit. */
const TAP_SLOP = 8;

interface TimelineProps {
  playhead: Playhead;
  /** The review's marks, beside the playhead's own. */
  faults: readonly Mark[];
  chart: ReactNode;
  onScrub(): void;
}

/** The scrubber. A range input serves keyboards and screen readers; the pointer is handled here, to catch the beads. */
export function Timeline({ playhead, faults, chart, onScrub }: TimelineProps) {
  const t = useReplayText();
  const { seq, frames, steps, marks, horizon, seek } = playhead;
  const reached = marks.findLastIndex((mark) => mark.seq <= horizon) + 1;
  const beads = useMemo(() => [...marks.slice(0, reached), ...faults], [marks, reached, faults]);
  /** Where the pointer went down, until it has moved far enough to be dragging. */
  const tappedAt = useRef<number>(null);
  const [hovered, setHovered] = useState<number | null>(null);
  const along = percentAlong(seq, frames.length);

  function seqUnder({ target, currentTarget, clientX }: PointerEvent<HTMLElement>): number {
    const bead = target instanceof Element ? target.closest('[data-seq]')?.getAttribute('data-seq') : null;
    if (bead) return Number(bead);
    const { left, width } = currentTarget.getBoundingClientRect();
    return stopFor(steps, 1 + Math.round(((clientX - left) / width) * (frames.length - 1)));
  }

  function scrubTo(at: number): void {
    onScrub();
    setHovered(null);
    if (at !== seq) seek(at);
  }

  function onPointerDown(event: PointerEvent<HTMLElement>): void {
    if (event.button !== 0) return;
    tappedAt.current = event.clientX;
    scrubTo(seqUnder(event));
    event.currentTarget.setPointerCapture(event.pointerId);
  }

  function onPointerMove(event: PointerEvent<HTMLElement>): void {
    if (!event.currentTarget.hasPointerCapture(event.pointerId)) {
      if (event.pointerType === 'mouse') setHovered(seqUnder(event));
    } else if (tappedAt.current === null || Math.abs(event.clientX - tappedAt.current) > TAP_SLOP) {
      tappedAt.current = null;
      scrubTo(seqUnder(event));
    }
  }

  return (
    <div
      className={styles.timeline}
      dir="ltr"
      onPointerDown={onPointerDown}
      onPointerMove={onPointerMove}
      onPointerLeave={() => setHovered(null)}
    >
      {chart && <div className={styles.chart}>{chart}</div>}
      <div className={styles.rail}>
        <input
          type="range"
          className={styles.slider}
          min={1}
          max={frames.length}
          value={seq}
          aria-label={t('timeline')}
          aria-valuetext={t('position-event', { step: seq, steps: frames.length })}
          onChange={(event) => scrubTo(event.target.valueAsNumber)}
        />
        <div className={styles.track}>
          <div style={{ inlineSize: along }} />
        </div>
        <Beads marks={beads} length={frames.length} />
      </div>
      <div className={styles.playhead} style={{ left: along }} />
      {hovered !== null && hovered <= horizon && <Preview playhead={playhead} at={hovered} />}
    </div>
  );
}

/** What happens at the place under the mouse. It is shifted by a share of its width, to stay inside the timeline. */
function Preview({ playhead: { frames, steps, seq, perspective }, at }: { playhead: Playhead; at: number }) {
  const step = steps[indexOfStep(steps, at)];
  const along = percentAlong(at, frames.length);
  return (
    <div className={styles.preview} data-preview style={{ left: along, translate: `-${along} 0` }} aria-hidden>
      <p className={styles.previewText}>
        {worthTelling(step ? frames.slice(step.from - 1, step.to) : []).map(({ event, before }) => (
          <Sentence key={event.seq} event={knownAt(seq, perspective, event)} before={before} />
        ))}
      </p>
    </div>
  );
}
