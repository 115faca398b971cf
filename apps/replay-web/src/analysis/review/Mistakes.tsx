import type { Decision, Viewer } from '@ninelives/engine';
import { Lightbulb } from 'lucide-react';
import { useMoment, useSeek } from '../../replay/slots.ts';
import { Sentence } from '../../story/Sentence.tsx';
import { Advice } from '../grades/Advice.tsx';
import { GradeTag } from '../grades/Grades.tsx';
import styles from './points.module.css';

/** Each leads to the step just before its move, where the table shows the better one. */
export function Mistakes({ faults, you }: { faults: readonly Decision[]; you: Viewer }) {
  const { frames, seq } = useMoment();
  const seek = useSeek();
  return (
    <ol className={styles.points}>
      {faults.map((fault) => {
        const frame = frames[fault.seq - 1];
        if (!frame) return null;
        return (
          <li key={fault.seq}>
            <button
              type="button"
              className={styles.point}
              aria-current={seq === fault.seq - 1 ? 'step' : undefined}
              onClick={() => seek(fault.seq - 1)}
            >
              <span className={styles.whole}>
                <GradeTag decision={fault} />
                <Sentence event={frame.event} before={frame.before} you={you} />
              </span>
              <span className={styles.better}>
                <Lightbulb />
                <span>
                  <Advice game={frame.before} advice={fault.advice} reason={fault.reason} />
                </span>
              </span>
            </button>
          </li>
        );
      })}
    </ol>
  );
}
