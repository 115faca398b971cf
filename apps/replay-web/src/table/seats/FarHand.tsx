import { type Game, handOf, isAlive, knownCards } from '@ninelives/engine';
import type { CSSProperties } from 'react';
import { MiniCard } from '../../cards/MiniCard.tsx';
import { sorted } from '../hand/stacks.ts';
import { useTableText } from '../messages/index.ts';
import { nameAt } from '../names.ts';
import styles from './FarHand.module.css';

export function useHandLabel(game: Game, seat: number): string {
  const t = useTableText();
  return t('handOf', { name: nameAt(game, seat), cards: t('cards', { count: handOf(game, seat).length }) });
}

/** Spreads cards evenly over as few rows as will hold them, as variables for the style sheet. */
function fan(count: number, perRow: number) {
  const rows = Math.max(1, Math.ceil(count / Math.max(1, perRow)));
  const columns = Math.ceil(count / rows);
  function place(index: number): CSSProperties {
    const row = Math.floor(index / columns);
    const inRow = Math.min(columns, count - row * columns);
    const offset = (index % columns) - (inRow - 1) / 2;
    return { '--fan-gaps': Math.max(1, columns - 1), '--fan-row': row, '--fan-offset': offset } as CSSProperties;
  }
  return { style: { '--rows': rows } as CSSProperties, place };
}

/** Backs may overlap without limit. Faces wrap after `facesPerRow`, so that each can still be made out. */
export function FarHand({ game, seat, facesPerRow }: { game: Game; seat: number; facesPerRow: number }) {
  const t = useTableText();
  const label = useHandLabel(game, seat);
  const hand = handOf(game, seat);
  const known = knownCards(hand).length;
  const { style, place } = fan(hand.length, known > 2 ? facesPerRow : hand.length);
  // Keyed by place and not by card, a hand keeps its elements through a seek.
  const slots = sorted(hand).map((card, slot) => ({ card, slot }));
  return (
    <div className={styles.held} data-place={`hand-${seat}`} data-dead={!isAlive(game, seat) || undefined}>
      <ul className={styles.fan} style={style} data-open={known > 0 || undefined} aria-label={label}>
        {slots.map(({ card, slot }) => (
          <li key={slot} style={place(slot)} aria-hidden={card === null} data-known={card ? '' : undefined}>
            <MiniCard card={card} />
          </li>
        ))}
      </ul>
      {(hand.length > 0 || isAlive(game, seat)) && (
        <span className={styles.count} aria-hidden="true" data-label>
          {t.number(hand.length)}
        </span>
      )}
    </div>
  );
}
