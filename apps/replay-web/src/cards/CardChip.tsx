import type { Card } from '@ninelives/events';
import './backgrounds.ts';
import styles from './small.module.css';
import { useCardWords } from './words.ts';

/** A card's picture and name, to stand in a line of text. */
export function CardChip({ card }: { card: Card }) {
  const words = useCardWords();
  return (
    <span className={styles.chip} data-colours={card}>
      <span data-picture={card} />
      {words.name(card)}
    </span>
  );
}
