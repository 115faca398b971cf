import type { Chances, Estimate, TurningPoint, Viewer } from '@ninelives/engine';
import { percentAlong } from '../../replay/reel/steps.ts';
import { useAnalysisText } from '../messages/index.ts';
import styles from './charts.module.css';
import { Frame, type Timeline } from './Frame.tsx';

const heightOf = (chance: number) => 1 - Math.min(Math.max(chance, 0), 1);

const pointsOf = (chances: readonly Chances[], seat: Viewer, read: (estimate: Estimate) => number) =>
  chances.flatMap(({ seq, seats }) =>
    seat !== null && seats[seat] ? `${seq - 1},${heightOf(read(seats[seat])).toFixed(3)}` : [],
  );

interface ChanceChartProps {
  chances: readonly Chances[];
  turningPoints: readonly TurningPoint[];
  seat: Viewer;
  timeline: Timeline;
}

/** Every seat's chance at the key steps, with the reviewed seat's margin as a band and its turning points numbered. */
export function ChanceChart({ chances, turningPoints, seat, timeline }: ChanceChartProps) {
  const t = useAnalysisText();
  const rivals = [...(chances[0]?.seats.keys() ?? [])].filter((other) => other !== seat);
  const upper = pointsOf(chances, seat, ({ value, margin }) => value + margin);
  const lower = pointsOf(chances, seat, ({ value, margin }) => value - margin);

  return (
    <Frame timeline={timeline} middle={0.5} tall>
      <svg
        className={styles.plot}
        viewBox={`0 0 ${timeline.length - 1} 1`}
        preserveAspectRatio="none"
        aria-hidden="true"
      >
        <polygon className={styles.band} data-seat={seat} points={[...upper, ...lower.reverse()].join(' ')} />
        {[...rivals, seat].map((one) => (
          <polyline
            key={one}
            className={one === seat ? styles.own : styles.rival}
            data-seat={one}
            points={pointsOf(chances, one, ({ value }) => value).join(' ')}
          />
        ))}
      </svg>
      {turningPoints.map(({ seq, before, after }, index) => (
        <span
          key={seq}
          className={styles.pin}
          style={{
            left: percentAlong(seq, timeline.length),
            top: `${heightOf((before.value + after.value) / 2) * 100}%`,
          }}
        >
          {t.number(index + 1)}
        </span>
      ))}
    </Frame>
  );
}
