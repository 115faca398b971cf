import { memo, useMemo } from 'react';
import { Lesson } from '../analysis/grades/Lesson.tsx';
import type { Study } from '../analysis/useStudy.ts';
import { Table } from '../table/Table.tsx';
import type { Playhead } from './position/usePlayhead.ts';
import { seatOf } from './reel/perspective.ts';
import styles from './Screen.module.css';

// Writing a step into the address renders the page once more, which must not draw the table twice.
const SteadyTable = memo(Table);

/** The table at the playhead's step. Just before a fault, it shows the better move. */
export function Stage({ playhead, study, speed }: { playhead: Playhead; study: Study; speed: number }) {
  const { game, perspective, shown, stepped } = playhead;
  const { lesson } = study;
  const action = useMemo(() => shown.map(({ event }) => event), [shown]);
  return (
    <div className={styles.stage}>
      <SteadyTable
        {...{ game, action, speed }}
        seat={study.isUnderWay ? study.seat : seatOf(perspective)}
        events={stepped}
        suggestion={lesson?.best}
        caption={lesson && <Lesson game={game} decision={lesson} />}
      />
    </div>
  );
}
