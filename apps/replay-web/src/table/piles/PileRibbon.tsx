import { isKitten, type Slot } from '@ninelives/events';
import { memo } from 'react';
import { MiniCard } from '../../cards/MiniCard.tsx';
import { useTableText } from '../messages/index.ts';
import styles from './PileRibbon.module.css';

/** So many at the top keep their full width however crowded the ribbon is, as kittens do. */
const NEXT_CARDS = 3;

/** A phone has room for so many kittens. Of more, only the nearest keep their width there. */
const FEW_KITTENS = 4;
const NEAREST_KITTENS = 2;

/** The draw pile laid out from its top, with each known card face up in its place. */
export const PileRibbon = memo(function PileRibbon({ pile }: { pile: readonly Slot[] }) {
  const t = useTableText();
  // Counted from the bottom, a card keeps its element while those above it are drawn.
  const slots = pile.map((card, index) => ({ card, index, height: pile.length - index }));
  const kittens = slots.filter(({ card }) => card && isKitten(card));
  const deepKittens = kittens.length > FEW_KITTENS ? kittens.slice(NEAREST_KITTENS) : [];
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
              data-deep={(index >= NEXT_CARDS && deepKittens.some((kitten) => kitten.index === index)) || undefined}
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
