import type { ComponentProps, CSSProperties } from 'react';
import type { Size } from '../size.ts';
import styles from './Stacks.module.css';
import { GAP, type Spread } from './spread.ts';

/** Around the stacks, so that a lifted one and its ring are not cut off. */
const MARGIN = { inline: 6, top: 8, bottom: 3 };

export const roomIn = ({ width, height }: Size): Size => ({
  width: width - 2 * MARGIN.inline,
  height: height - MARGIN.top - MARGIN.bottom,
});

/** The list that lays a hand's stacks out as `spread` says. */
export function Stacks({ spread, ...list }: { spread: Spread } & ComponentProps<'ul'>) {
  const style = {
    '--stack-width': `${spread.width}px`,
    '--stack-height': `${spread.height}px`,
    gap: GAP,
    padding: `${MARGIN.top}px ${MARGIN.inline}px ${MARGIN.bottom}px`,
  } as CSSProperties;
  return <ul className={styles.stacks} style={style} {...list} />;
}
