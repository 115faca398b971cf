import type { Slot } from '@ninelives/events';
import { memo } from 'react';
import './backgrounds.ts';
import styles from './small.module.css';
import { useCardWords } from './words.ts';

/** A card too small for words. It is one element, since a replay shows sixty of them at every step. */
export const MiniCard = memo(function MiniCard({ card }: { card: Slot }) {
  const words = useCardWords();
  const name = card ? words.name(card) : undefined;
  return (
    <span
      className={styles.mini}
      data-card={card ?? 'back'}
      data-picture={card ?? 'back'}
      role="img"
      aria-label={name}
      aria-hidden={card === null}
      title={name}
    />
  );
});
