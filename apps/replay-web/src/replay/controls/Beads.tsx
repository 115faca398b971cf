import { memo, useLayoutEffect, useRef, useState } from 'react';
import { useReplayText } from '../messages/index.ts';
import { layBeads } from '../reel/beads.ts';
import type { Mark } from '../reel/marks.ts';
import { MarkIcon } from './MarkIcon.tsx';
import styles from './Timeline.module.css';

/** The marks of a timeline of `length` events, as many as its width has room for. */
export const Beads = memo(function Beads({ marks, length }: { marks: readonly Mark[]; length: number }) {
  const t = useReplayText();
  const row = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(0);

  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => setWidth(entry?.contentRect.width ?? 0));
    if (row.current) observer.observe(row.current);
    return () => observer.disconnect();
  }, []);

  return (
    <div ref={row}>
      {width > 0 &&
        layBeads(marks, length, width).map(({ kind, seq, length: nopes, lane, x }) => (
          <span
            key={`${lane} ${x}`}
            className={styles.mark}
            data-kind={kind}
            data-lane={lane}
            data-seq={seq}
            style={{ left: x }}
          >
            <MarkIcon kind={kind} count={nopes > 1 ? t.number(nopes) : undefined} />
          </span>
        ))}
    </div>
  );
});
