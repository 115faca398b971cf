import type { Slot } from '@ninelives/events';
import { memo } from 'react';
import { classes } from '../ui/index.ts';
import styles from './CardFace.module.css';
import { CardPicture } from './CardPicture.tsx';
import { cardColours } from './looks.ts';
import { useCardWords } from './words.ts';

/** A card, or its back for null, as wide as `--card-width`. */
export const CardFace = memo(function CardFace({ card, className }: { card: Slot; className?: string }) {
  const words = useCardWords();
  return (
    <span className={classes(styles.card, className)} style={cardColours(card)} data-card={card ?? 'back'}>
      {card ? (
        <span className={styles.face}>
          <span className={styles.heading}>
            <CardPicture card={card} className={styles.pip} />
            <span className={styles.name}>{words.name(card)}</span>
          </span>
          <CardPicture card={card} className={styles.picture} />
          <span className={styles.text}>{words.text(card)}</span>
        </span>
      ) : (
        <span className={styles.back}>
          <CardPicture card={null} />
        </span>
      )}
    </span>
  );
});
