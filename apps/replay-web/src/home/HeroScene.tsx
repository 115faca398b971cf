import type { Card, EditionId } from '@ninelives/events';
import type { CSSProperties } from 'react';
import { CardFace } from '../cards/CardFace.tsx';
import { Cat } from '../ui/index.ts';
import styles from './HeroScene.module.css';

const CLASSIC: Card[] = ['see-the-future', 'defuse', 'exploding-kitten', 'nope', 'tacocat'];
const UNDEAD: Card[] = ['vampire-cat', 'zombie-kitten', 'exploding-kitten', 'nope', 'cat-o-lantern'];
const HANDS: Record<EditionId, Card[]> = {
  original: CLASSIC,
  'original-2025': CLASSIC,
  zombie: UNDEAD,
  'zombie-en': UNDEAD,
  party: ['alter-the-future', 'defuse', 'exploding-kitten', 'targeted-attack', 'feral-cat'],
};

/** The house cat, far too pleased, behind a hand of the chosen edition. */
export function HeroScene({ edition }: { edition: EditionId }) {
  return (
    <div className={styles.scene} aria-hidden="true">
      <svg viewBox="0 0 200 130" className={styles.cat} aria-hidden="true">
        <Cat mood="happy" />
      </svg>
      {HANDS[edition].map((card, index) => (
        <div
          key={card}
          className={styles.card}
          style={{ '--place': index - 2, zIndex: 3 - Math.abs(index - 2) } as CSSProperties}
        >
          <CardFace card={card} />
        </div>
      ))}
    </div>
  );
}
