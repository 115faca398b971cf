import type { Card } from '@ninelives/events';
import { type CSSProperties, useState } from 'react';
import { CardFace, CoveredCard } from '../../cards/CardFace.tsx';
import { Dialog } from '../../ui/index.ts';
import { useTableText } from '../messages/index.ts';
import styles from './Piles.module.css';

const SHOWN_AT_REST = 3;

/** Untidy, but the same each time that a step is shown. */
const tiltOf = (depth: number) => ((depth * 37) % 19) - 9;

/** `inPlay` is how many of the top cards belong to the action under way; they are spread out. */
export function DiscardPile({ discard, inPlay }: { discard: readonly Card[]; inPlay: number }) {
  const t = useTableText();
  const [isOpen, setOpen] = useState(false);
  const cards = discard.map((card, depth) => ({ card, depth }));
  const lowestShown = Math.max(0, discard.length - Math.max(SHOWN_AT_REST, inPlay + 1));

  function placeOf(depth: number): CSSProperties {
    const inChain = depth - (discard.length - inPlay);
    if (inChain < 0 || inPlay < 2) return { rotate: `${tiltOf(depth)}deg` };
    const offset = inChain / (inPlay - 1) - 0.5;
    return { '--chain-offset': offset } as CSSProperties;
  }

  return (
    <div className={styles.pile}>
      <div className={styles.spot} data-place="discard">
        {cards.slice(lowestShown).map(({ card, depth }) => (
          <div
            key={depth - lowestShown}
            className={styles.thrown}
            style={placeOf(depth)}
            aria-hidden={depth < discard.length - 1}
          >
            {depth < discard.length - Math.max(1, inPlay) ? <CoveredCard card={card} /> : <CardFace card={card} />}
          </div>
        ))}
      </div>
      <p className={styles.caption} data-label>
        {t('discardPile')} <b>{t.number(discard.length)}</b>
      </p>
      {discard.length > 0 && (
        <button
          type="button"
          className={styles.browse}
          aria-label={t('browseDiscards')}
          onClick={() => setOpen(true)}
        />
      )}
      {isOpen && (
        <Dialog title={t('discardsNewestFirst')} onClose={() => setOpen(false)}>
          <ol className={styles.spread}>
            {cards.toReversed().map(({ card, depth }) => (
              <li key={depth}>
                <CardFace card={card} />
              </li>
            ))}
          </ol>
        </Dialog>
      )}
    </div>
  );
}
