import { Ban, Bomb, HeartPulse, Skull } from 'lucide-react';
import type { ReactNode } from 'react';
import type { MarkKind } from '../reel/marks.ts';
import styles from './MarkIcon.module.css';

/** Faults have the signs that annotators of chess give them. */
const SIGNS: Record<MarkKind, ReactNode> = {
  kitten: <Bomb />,
  nope: <Ban />,
  death: <Skull />,
  revival: <HeartPulse />,
  inaccuracy: <bdi dir="ltr">?!</bdi>,
  mistake: <bdi dir="ltr">?</bdi>,
  blunder: <bdi dir="ltr">??</bdi>,
};

/** A bead, sized by `--bead`. A Nope chain longer than one shows its `count`. */
export function MarkIcon({ kind, count }: { kind: MarkKind; count?: string }) {
  return (
    <span className={styles.bead} data-mark={kind} aria-hidden>
      {count ?? SIGNS[kind]}
    </span>
  );
}
