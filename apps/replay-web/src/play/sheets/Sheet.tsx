import { type ReactNode, useEffect, useId, useRef } from 'react';
import { classes } from '../../ui/index.ts';
import styles from './Sheet.module.css';

interface SheetProps {
  title: ReactNode;
  /** Whether its first control takes the focus. */
  asks?: boolean;
  className?: string;
  children: ReactNode;
}

/** A panel on the table. It is no modal, since the clock, the dock and the hand must stay in reach. */
export function Sheet({ title, asks = false, className, children }: SheetProps) {
  const titleId = useId();
  const ref = useRef<HTMLElement>(null);
  useEffect(() => {
    if (asks) ref.current?.querySelector<HTMLElement>('input, button')?.focus({ preventScroll: true });
  }, [asks]);

  return (
    <section ref={ref} className={classes(styles.sheet, className)} aria-labelledby={titleId}>
      <h2 id={titleId}>{title}</h2>
      {children}
    </section>
  );
}
