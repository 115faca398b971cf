import { isFaceUp, type Slot } from '@ninelives/events';
import type { CSSProperties } from 'react';
import { CardFace } from '../../cards/CardFace.tsx';
import { useTableText } from '../messages/index.ts';
import styles from './Piles.module.css';

interface DrawPileProps {
  pile: readonly Slot[];
  isSuggested?: boolean;
  onDraw?: () => void;
}

export function DrawPile({ pile, isSuggested, onDraw }: DrawPileProps) {
  const t = useTableText();
  const [top] = pile;
  return (
    <div className={styles.pile} data-drawable={onDraw && ''}>
      <div className={styles.spot} data-place="draw" data-suggested={isSuggested || undefined}>
        {top !== undefined && (
          <div
            className={styles.stack}
            data-face-up={isFaceUp(top) || undefined}
            style={{ '--pile-depth': pile.length } as CSSProperties}
          >
            <CardFace card={top} />
          </div>
        )}
      </div>
      <p className={styles.caption} data-label>
        {t('drawPile')} <b>{t.number(pile.length)}</b>
      </p>
      {onDraw && <button type="button" className={styles.draw} aria-label={t('drawFrom')} onClick={onDraw} />}
    </div>
  );
}
