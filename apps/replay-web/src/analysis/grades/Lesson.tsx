import type { Decision, Game } from '@ninelives/engine';
import { Advice } from './Advice.tsx';
import { GradeTag } from './Grades.tsx';
import styles from './grades.module.css';

/** What the table says just before a fault, beside the cards that it rings. */
export function Lesson({ game, decision }: { game: Game; decision: Decision }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: long advice scrolls, and a keyboard must reach it
    <p className={styles.lesson} role="status" tabIndex={0} data-lesson>
      <GradeTag decision={decision} />
      <Advice game={game} advice={decision.advice} reason={decision.reason} />
    </p>
  );
}
