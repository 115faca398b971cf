import { type Game, handOf } from '@ninelives/engine';
import type { Card } from '@ninelives/events';
import { useCardWords } from '../../cards/words.ts';
import { useTableText } from '../messages/index.ts';
import { useHandLabel } from '../seats/FarHand.tsx';
import type { Size } from '../size.ts';
import { CardStack } from './CardStack.tsx';
import styles from './Stacks.module.css';
import { roomIn, Stacks } from './Stacks.tsx';
import { scrolling, spreadOf } from './spread.ts';
import { stacksOf } from './stacks.ts';

interface NearHandProps {
  game: Game;
  seat: number;
  size: Size;
  suggested: readonly Card[];
  onInspect(seat: number): void;
}

/** The nearest seat's cards, where nobody plays them. There may be no room for words, so a tap opens them. */
export function NearHand({ game, seat, size, suggested, onInspect }: NearHandProps) {
  const t = useTableText();
  const words = useCardWords();
  const label = useHandLabel(game, seat);
  const stacks = stacksOf(handOf(game, seat));
  const room = roomIn(size);
  const hasWords = stacks.some(({ card }) => card !== null);
  const prints = hasWords ? (['card', 'tile', 'name', 'picture'] as const) : (['picture'] as const);
  const spread = spreadOf(prints, stacks.length, room) ?? scrolling('picture', stacks.length, room);
  return (
    <Stacks spread={spread} aria-label={label}>
      {stacks.map(({ card, count }) => (
        <li key={card} aria-hidden={card === null} data-suggested={(card && suggested.includes(card)) || undefined}>
          <CardStack card={card} count={count} print={spread.print} />
          {card && (
            // A keyboard opens the same from the seat's plate.
            <button
              type="button"
              className={styles.inspect}
              tabIndex={-1}
              aria-label={t('about', { name: words.name(card) })}
              onClick={() => onInspect(seat)}
            />
          )}
        </li>
      ))}
    </Stacks>
  );
}
