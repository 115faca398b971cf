import { Ban, Bomb, HeartPulse, type LucideIcon, Skull } from 'lucide-react';
import type { MarkKind } from '../reel/marks.ts';
import styles from './MarkIcon.module.css';

const ICONS: Record<MarkKind, LucideIcon> = { kitten: Bomb, nope: Ban, death: Skull, revival: HeartPulse };

/** A bead, sized by `--bead`. A Nope chain longer than one shows its `count`. */
export function MarkIcon({ kind, count }: { kind: MarkKind; count?: string }) {
  const Icon = ICONS[kind];
  return (
    <span className={styles.bead} data-mark={kind} aria-hidden>
      {count ?? <Icon />}
    </span>
  );
}
