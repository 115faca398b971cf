import { type ReactNode, useLayoutEffect, useMemo, useRef } from 'react';
import { CardFace } from '../../cards/CardFace.tsx';
import { CardPicture } from '../../cards/CardPicture.tsx';
import { useTableText } from '../messages/index.ts';
import { BURSTS, QUAKE } from './bursts.ts';
import styles from './Motion.module.css';
import type { Look } from './pieces.ts';
import type { StagedCue } from './staging.ts';

interface BurstProps {
  cue: Exclude<StagedCue, { kind: 'flight' }>;
  speed: number;
  onEnd(id: string): void;
}

function Piece({ look }: { look: Look }): ReactNode {
  const t = useTableText();
  if ('word' in look) {
    return (
      <span className={styles.word} style={{ color: look.colour }}>
        {t(look.word)}
      </span>
    );
  }
  if ('picture' in look) return <CardPicture card={look.picture} className={styles.shape} />;
  if ('card' in look) return <CardFace card={look.card} className={styles.card} />;
  if ('flash' in look) return <div className={styles.flash} />;
  return (
    <svg className={styles.shape} viewBox="-50 -50 100 100" aria-hidden="true">
      <path d={look.path} fill={look.colour} stroke="#2b1836" strokeWidth={look.outline} />
    </svg>
  );
}

/** An effect at one spot, made of pieces that each run their own keyframes. */
export function Burst({ cue, speed, onEnd }: BurstProps) {
  const ref = useRef<HTMLDivElement>(null);
  const pieces = useMemo(() => BURSTS[cue.kind]().map((piece, key) => ({ ...piece, key })), [cue.kind]);

  useLayoutEffect(() => {
    const elements = ref.current?.children;
    const running = pieces.flatMap(
      ({ frames, duration, delay = 0 }, index) =>
        elements?.[index]?.animate(frames, { duration: duration / speed, delay: (cue.delay + delay) / speed }) ?? [],
    );
    const room = cue.kind === 'boom' ? ref.current?.closest('section')?.querySelector('[data-place="room"]') : null;
    if (room)
      running.push(room.animate(QUAKE.frames, { duration: QUAKE.duration / speed, delay: QUAKE.delay / speed }));
    // A cancelled animation rejects, and by then there is nothing left to end.
    Promise.all(running.map(({ finished }) => finished)).then(
      () => onEnd(cue.id),
      () => {},
    );
    return () => {
      for (const animation of running) animation.cancel();
    };
  }, [cue, pieces, speed, onEnd]);

  const { x, y, width } = cue.at;
  return (
    <div ref={ref} className={styles.burst} style={{ left: x, top: y, fontSize: width }} data-burst={cue.kind}>
      {pieces.map(({ key, look }) => (
        <Piece key={key} look={look} />
      ))}
    </div>
  );
}
