import { worthTelling } from '@ninelives/engine';
import { type MouseEvent, memo } from 'react';
import { Grades } from '../../analysis/grades/Grades.tsx';
import { Sentence } from '../../story/Sentence.tsx';
import { Avatar } from '../../table/Avatar.tsx';
import { Name } from '../../ui/index.ts';
import { MarkIcon } from '../controls/MarkIcon.tsx';
import { useReplayText } from '../messages/index.ts';
import { searchFor } from '../position/address.ts';
import { marksOf } from '../reel/marks.ts';
import { knownAt, type Perspective } from '../reel/perspective.ts';
import type { Frame } from '../reel/reel.ts';
import type { Step } from '../reel/steps.ts';
import { useSeek } from '../slots.ts';
import styles from './Story.module.css';

interface StoryLineProps {
  frames: readonly Frame[];
  step: Step;
  /** The last of the step's events that may be told. */
  until: number;
  previous: Step | undefined;
  current: boolean;
  perspective: Perspective;
  /** As `reachedIn` gives it for this step. */
  reached: number;
  path: string;
}

function turnDuring(frames: readonly Frame[], step: Step | undefined): number | null {
  const game = step && frames[step.from - 1]?.before;
  return game?.status === 'playing' ? game.turn : null;
}

export const StoryLine = memo(function StoryLine(props: StoryLineProps) {
  const { frames, step, until, previous, current, perspective, reached, path } = props;
  const t = useReplayText();
  const seek = useSeek();
  const told = worthTelling(frames.slice(step.from - 1, until));
  const mark = marksOf(told.map(({ event }) => event)).at(-1);
  const turn = turnDuring(frames, step);
  const name = turn === null || turn === turnDuring(frames, previous) ? undefined : told[0]?.before.seats[turn]?.name;

  function follow(click: MouseEvent): void {
    if (click.ctrlKey || click.metaKey || click.shiftKey) return;
    click.preventDefault();
    seek(step.to);
  }

  return (
    <li className={styles.item} data-current={current || undefined}>
      {name !== undefined && (
        <p className={styles.turn}>
          <Avatar name={name} />
          <span>{t.rich('turn-of', { name: <Name>{name}</Name> })}</span>
        </p>
      )}
      <a
        className={styles.line}
        href={`${path}?${searchFor(step.to, perspective)}`}
        data-step={step.from}
        aria-current={current ? 'step' : undefined}
        tabIndex={current ? 0 : -1}
        onClick={follow}
      >
        {mark && <MarkIcon kind={mark.kind} />}
        {told.map(({ event, before }) => (
          <Sentence key={event.seq} event={knownAt(reached, perspective, event)} before={before} />
        ))}
        <Grades from={step.from} to={until} />
      </a>
    </li>
  );
});
