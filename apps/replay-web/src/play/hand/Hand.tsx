import type { Game } from '@ninelives/engine';
import { useContext, useState } from 'react';
import { CardFace } from '../../cards/CardFace.tsx';
import { fan, nearCardsPerRow } from '../../table/seats/fan.ts';
import fanStyles from '../../table/seats/Hands.module.css';
import { TableWidth } from '../../table/width.ts';
import { classes } from '../../ui/index.ts';
import { usePlayText } from '../messages/index.ts';
import styles from './Hand.module.css';
import { usableCards } from './plan.ts';
import type { Selection } from './selection.ts';

/** The player's own cards. They are one stop for Tab, and the arrow keys move among them (see `keys.ts`). */
export function Hand({ game, seat, selection }: { game: Game; seat: number; selection: Selection }) {
  const t = usePlayText();
  const { hand, picked, toggle } = selection;
  const { rows, style, place, exposure } = fan(hand.length, nearCardsPerRow(useContext(TableWidth)));
  const [focused, setFocused] = useState(0);
  const usable = usableCards(game, seat);
  const hasTurn = game.prompt?.kind === 'turn' && game.turn === seat;

  if (hand.length === 0) return <p className={styles.empty}>{t('emptyHand')}</p>;
  return (
    <ul
      className={classes(fanStyles.near, styles.hand)}
      style={style}
      data-rows={rows}
      aria-label={t('yourHand')}
      data-hand
    >
      {hand.map((held, index) => (
        <li key={held.key} style={place(index)}>
          <button
            type="button"
            className={classes(
              styles.card,
              exposure(index).endsRow && styles.wide,
              exposure(index).isInFront && styles.tall,
            )}
            tabIndex={index === Math.min(focused, hand.length - 1) ? 0 : -1}
            aria-pressed={picked.some(({ key }) => key === held.key)}
            data-use={usable.has(held.card) ? (hasTurn ? 'ready' : 'urgent') : hasTurn ? 'none' : undefined}
            onFocus={() => setFocused(index)}
            onClick={() => toggle(held)}
          >
            <CardFace card={held.card} />
          </button>
        </li>
      ))}
    </ul>
  );
}
