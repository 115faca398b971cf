import { CARDS, type Slot } from '@ninelives/events';
import type { CSSProperties } from 'react';

export interface HeldCard<Held extends Slot = Slot> {
  card: Held;
  /** Tells equal cards apart, and stays the same while other kinds come and go. */
  key: string;
}

const rank = (card: Slot) => (card === null ? CARDS.length : CARDS.indexOf(card));

/** Equal cards side by side, the unknown ones last. */
export function arranged<Held extends Slot>(hand: readonly Held[]): HeldCard<Held>[] {
  const sorted = hand.toSorted((one, other) => rank(one) - rank(other));
  return sorted.map((card, index) => ({ card, key: `${card}-${index - sorted.indexOf(card)}` }));
}

/** Spreads cards evenly over as few rows as will hold them, as variables for `Hands.module.css`. */
export function fan(count: number, perRow: number) {
  const rows = Math.max(1, Math.ceil(count / Math.max(1, perRow)));
  const columns = Math.ceil(count / rows);
  return {
    rows,
    style: { '--rows': rows } as CSSProperties,
    place(index: number): CSSProperties {
      const row = Math.floor(index / columns);
      const inRow = Math.min(columns, count - row * columns);
      const column = index % columns;
      return {
        '--fan-gaps': Math.max(1, columns - 1),
        '--fan-row': row,
        '--fan-offset': column - (inRow - 1) / 2,
      } as CSSProperties;
    },
    /** Whether no other card covers its side, and its foot. */
    exposure: (index: number) => ({
      endsRow: index === count - 1 || (index + 1) % columns === 0,
      isInFront: index >= (rows - 1) * columns,
    }),
  };
}

/** So many that a fingertip still fits on each. */
export const nearCardsPerRow = (tableWidth: number): number => Math.floor((tableWidth - 70) / 28);
