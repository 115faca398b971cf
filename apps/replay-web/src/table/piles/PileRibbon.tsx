import { isKitten, type Slot } from '@ninelives/events';
import { memo } from 'react';
import { MiniCard } from '../../cards/MiniCard.tsx';
import { useTableText } from '../messages/index.ts';
import styles from './PileRibbon.module.css';

/** So many at the top keep their full width however crowded the ribbon is, as kittens do. */
const NEXT_CARDS = 3;

/** The draw pile laid out from its top, with each known card face up in its place. */
export const PileRibbon = memo(function PileRibbon({ pile }: { pile: readonly Slot[] }) {
  const t = useTableText();
  // Counted from the bottom, a card keeps its element while those above it are drawn.
  const slots = pile.map((card, index) => ({ card, index, height: pile.length - index }));
  return (
    <div className={styles.ribbon}>
      {pile.length > 0 && <span aria-hidden="true">{t('top')}</span>}
      <ol aria-label={t('knownPile')}>
        {slots.map(({ card, index, height }) => {
          if (!card) return <li key={height} className={styles.unknown} aria-hidden="true" />;
          const isWhole = index < NEXT_CARDS || isKitten(card);
          return (
            <li
              key={height}
              style={{ zIndex: height }}
              data-whole={isWhole || undefined}
              aria-posinset={index + 1}
              aria-setsize={pile.length}
            >
              {isWhole && <span className={styles.place}>{t.number(index + 1)}</span>}
              <MiniCard card={card} />
            </li>
          );
        })}
      </ol>
    </div>
  );
});
