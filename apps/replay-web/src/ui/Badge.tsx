import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './surfaces.module.css';

export type Fill = 'tomato' | 'ginger' | 'sun' | 'lime' | 'mint' | 'sky' | 'lilac' | 'rose';

export function Badge({ fill, icon: Icon, children }: { fill?: Fill; icon?: LucideIcon; children: ReactNode }) {
  return (
    <span className={styles.badge} style={fill && { background: `var(--${fill})`, color: 'var(--ink)' }}>
      {Icon && <Icon />}
      {children}
    </span>
  );
}

/** An icon on a tilted tile, as decoration. Its size is `--sticker-size`. */
export function Sticker({ fill, icon: Icon }: { fill: Fill; icon: LucideIcon }) {
  return <Icon className={styles.sticker} style={{ background: `var(--${fill})` }} />;
}
