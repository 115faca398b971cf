import { memo } from 'react';
import type { Perspective } from '../reel/perspective.ts';
import type { Frame } from '../reel/reel.ts';
import type { Step } from '../reel/steps.ts';
import styles from './Story.module.css';
import { StoryLine } from './StoryLine.tsx';

export const PASSAGE_LENGTH = 10;

interface StoryPassageProps {
  frames: readonly Frame[];
  steps: readonly Step[];
  /** The index of its first step. */
  first: number;
  length: number;
  /** The last event to tell, which may lie inside the last step. */
  horizon: number;
  /** The playhead's step, if that is in this passage. */
  current: Step | undefined;
  isPassed: boolean;
  perspective: Perspective;
  /** As `reachedIn` gives it. */
  reached: number;
  path: string;
}

/** The playhead's `seq`, clamped to these steps. A seek elsewhere leaves it the same, so they are not drawn again. */
export function reachedIn(steps: readonly Step[], seq: number, perspective: Perspective): number {
  const [from, to] = [steps[0]?.from ?? seq, steps.at(-1)?.to ?? seq];
  return typeof perspective === 'number' ? Math.max(from - 1, Math.min(seq, to)) : to;
}

/** A run of lines, which a seek elsewhere skips as one. */
export const StoryPassage = memo(function StoryPassage(props: StoryPassageProps) {
  const { steps, first, length, horizon, current, reached, isPassed, ...line } = props;
  return (
    <ol className={styles.passage} start={first + 1} data-passed={isPassed || undefined}>
      {steps.slice(first, first + length).map((step, index) => (
        <StoryLine
          key={step.from}
          {...line}
          step={step}
          until={Math.min(horizon, step.to)}
          previous={steps[first + index - 1]}
          current={step === current}
          reached={reachedIn([step], reached, line.perspective)}
        />
      ))}
    </ol>
  );
});
