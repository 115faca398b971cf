import { type Decision, type FaultyGrade, isFault } from '@ninelives/engine';
import { createContext, use } from 'react';
import { useFigures } from '../figures.ts';
import { useAnalysisText } from '../messages/index.ts';
import styles from './grades.module.css';

/** The decisions that have been graded so far, for every line of the story to find its own among. */
export const DecisionsContext = createContext<readonly Decision[]>([]);

/** A decision's grade, and for a fault the points that it cost. */
export function GradeTag({ decision }: { decision: Decision }) {
  const t = useAnalysisText();
  const figures = useFigures();
  const grade = t(`grade.${decision.grade}`);
  return (
    <span className={styles.tag} data-grade={decision.grade}>
      {/* The story leaves passes out, so a bare grade would seem to be of a rival's play. */}
      {decision.move.type === 'pass' ? t('grade.ofPass', { grade }) : grade}
      {isFaulty(decision) && (
        <>
          {' '}
          <bdi dir="ltr">{figures.change(-decision.loss)}</bdi>
        </>
      )}
    </span>
  );
}

/** The grades of the decisions made in the events `from` to `to`. */
export function Grades({ from, to }: { from: number; to: number }) {
  const decisions = use(DecisionsContext).filter(({ seq }) => from <= seq && seq <= to);
  return decisions.map((decision) => <GradeTag key={decision.seq} decision={decision} />);
}

export type Faulty = Decision & { grade: FaultyGrade };

export const isFaulty = (decision: Decision): decision is Faulty => isFault(decision.grade);
