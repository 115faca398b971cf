import { type Game, handOf, isAlive, knownCards } from '@ninelives/engine';
import type { Slot } from '@ninelives/events';
import { useContext } from 'react';
import { CardFace } from '../../cards/CardFace.tsx';
import { MiniCard } from '../../cards/MiniCard.tsx';
import { useTableText } from '../messages/index.ts';
import { nameAt } from '../names.ts';
import { TableWidth } from '../width.ts';
import { arranged, fan, nearCardsPerRow } from './fan.ts';
import styles from './Hands.module.css';

interface HandProps {
  game: Game;
  seat: number;
}

/** Keyed by place and not by card, a hand keeps its elements through a seek. */
const slotsOf = (hand: readonly Slot[]) => arranged(hand).map(({ card }, slot) => ({ card, slot }));

function useHandLabel({ game, seat }: HandProps): string {
  const t = useTableText();
  return t('handOf', {
    name: nameAt(game, seat),
    cards: t('cards', { count: handOf(game, seat).length }),
  });
}

export function NearHand({ game, seat }: HandProps) {
  const label = useHandLabel({ game, seat });
  const slots = slotsOf(handOf(game, seat));
  const { rows, style, place } = fan(slots.length, nearCardsPerRow(useContext(TableWidth)));
  return (
    <ul className={styles.near} style={style} data-rows={rows} aria-label={label}>
      {slots.map(({ card, slot }) => (
        <li key={slot} style={place(slot)} aria-hidden={card === null}>
          <CardFace card={card} />
        </li>
      ))}
    </ul>
  );
}

/** Backs may overlap without limit; faces wrap, so that each can still be made out. */
export function FarHand({ game, seat }: HandProps) {
  const t = useTableText();
  const label = useHandLabel({ game, seat });
  const hand = handOf(game, seat);
  const perRow = useContext(TableWidth) < 700 && game.seats.length > 3 ? 6 : 10;
  const known = knownCards(hand).length;
  const { style, place } = fan(hand.length, known > 2 ? perRow : hand.length);
  return (
    <div className={styles.held} data-place={`hand-${seat}`} data-dead={!isAlive(game, seat) || undefined}>
      <ul className={styles.far} style={style} data-open={known > 0 || undefined} aria-label={label}>
        {slotsOf(hand).map(({ card, slot }) => (
          <li key={slot} style={place(slot)} aria-hidden={card === null} data-known={card ? '' : undefined}>
            <MiniCard card={card} />
          </li>
        ))}
      </ul>
      {hand.includes(null) && (
        <span className={styles.count} aria-hidden="true">
          {t.number(hand.length)}
        </span>
      )}
    </div>
  );
}
