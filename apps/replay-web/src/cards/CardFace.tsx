import type { Card, Slot } from '@ninelives/events';
import { memo } from 'react';
import { classes } from '../ui/index.ts';
import './backgrounds.ts';
import styles from './CardFace.module.css';
import { useCardWords } from './words.ts';

/** A card, or its back for null, as wide as `--card-width`. */
export const CardFace = memo(function CardFace({ card, className }: { card: Slot; className?: string }) {
  const words = useCardWords();
  return (
    <span className={classes(styles.card, className)} data-card={card ?? 'back'}>
      {card ? (
        <span className={styles.face}>
          <span className={styles.heading}>
            <span className={styles.name}>{words.name(card)}</span>
          </span>
          <span className={styles.picture} data-picture={card} />
          <span className={styles.text}>{words.text(card)}</span>
        </span>
      ) : (
        <span className={styles.back}>
          <span className={styles.picture} data-picture="back" />
        </span>
      )}
    </span>
  );
});

/** A card under another, of which only the edge shows. */
export function CoveredCard({ card }: { card: Card }) {
  return (
    <span className={styles.card} data-card={card}>
      <span className={styles.face} />
    </span>
  );
}
