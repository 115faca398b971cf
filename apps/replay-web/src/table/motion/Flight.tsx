import { type CSSProperties, useLayoutEffect, useRef } from 'react';
import { CardFace } from '../../cards/CardFace.tsx';
import styles from './Motion.module.css';
import type { Spot, StagedCue } from './staging.ts';

const FLIGHT_MS = 520;

interface FlightProps {
  cue: Extract<StagedCue, { kind: 'flight' }>;
  speed: number;
  onEnd(id: string): void;
}

/** A card on its way. The real one is in its place already, and is hidden until this one lands on it. */
export function Flight({ cue, speed, onEnd }: FlightProps) {
  const ref = useRef<HTMLDivElement>(null);
  const width = Math.max(cue.from.width, cue.to.width, 56);

  useLayoutEffect(() => {
    const { from, to, lands, delay, id } = cue;
    const pose = ({ x, y, width: size, tilt }: Spot) => ({
      transform: `translate(${x}px, ${y}px) rotate(${tilt}deg) scale(${size / width})`,
      opacity: 1,
    });
    const midway = {
      x: (from.x + to.x) / 2,
      y: (from.y + to.y) / 2 - 24,
      width: width * 1.12,
      tilt: to.x < from.x ? -12 : 12,
    };
    const flight = ref.current?.animate([pose(from), pose(midway), { ...pose(to), opacity: lands ? 1 : 0 }], {
      duration: FLIGHT_MS / speed,
      delay: delay / speed,
      easing: 'cubic-bezier(0.3, 0, 0.3, 1)',
      fill: 'forwards',
    });
    const wait = lands?.animate({ opacity: [0, 0] }, (delay + FLIGHT_MS) / speed);
    flight?.addEventListener('finish', () => onEnd(id));
    return () => {
      flight?.cancel();
      wait?.cancel();
    };
  }, [cue, speed, width, onEnd]);

  return (
    <div ref={ref} className={styles.flight} style={{ '--card-width': `${width}px` } as CSSProperties}>
      <CardFace card={cue.card} />
    </div>
  );
}
