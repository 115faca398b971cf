import { countOf, type Game, handOf, knownCards } from '@ninelives/engine';
import type { Card } from '@ninelives/events';
import { BookOpenText, Check, LayoutGrid } from 'lucide-react';
import { useState } from 'react';
import { CardStack } from '../../table/hand/CardStack.tsx';
import { roomIn, Stacks } from '../../table/hand/Stacks.tsx';
import { scrolling, spreadOf } from '../../table/hand/spread.ts';
import { stacksOf } from '../../table/hand/stacks.ts';
import type { Size } from '../../table/size.ts';
import { Button } from '../../ui/index.ts';
import { usePlayText } from '../messages/index.ts';
import styles from './Hand.module.css';
import { usableCards } from './plan.ts';

interface HandProps {
  game: Game;
  seat: number;
  size: Size;
  picked: readonly Card[];
  suggested: readonly Card[];
  onTap(card: Card): void;
}

/** The player's own cards. They are one stop for Tab, and the arrow keys move among them (see `keys.ts`). */
export function Hand({ game, seat, size, picked, suggested, onTap }: HandProps) {
  const t = usePlayText();
  const [focused, setFocused] = useState(0);
  const [wantsEffects, setWantsEffects] = useState(false);
  const stacks = stacksOf(knownCards(handOf(game, seat)));
  if (stacks.length === 0) return <p className={styles.empty}>{t('emptyHand')}</p>;

  // A hand too large to show with its effects shows names, and its last place goes to a switch for the effects.
  const room = roomIn(size);
  const whole = spreadOf(['card', 'tile'], stacks.length, room);
  const places = stacks.length + 1;
  const named = spreadOf(['name'], places, room) ?? scrolling('name', places, room);
  const spread = whole ?? (wantsEffects ? scrolling('tile', places, room) : named);

  const usable = usableCards(game, seat);
  const hasTurn = game.prompt?.kind === 'turn' && game.turn === seat;
  const usageOf = (card: Card) => (usable.has(card) ? (hasTurn ? 'ready' : 'urgent') : undefined);

  return (
    <Stacks spread={spread} aria-label={t('yourHand')} data-hand>
      {stacks.map(({ card, count }, index) => {
        const taken = countOf(picked, card);
        return (
          <li key={card} data-suggested={countOf(suggested, card) > taken || undefined}>
            <button
              type="button"
              className={styles.stack}
              tabIndex={index === Math.min(focused, stacks.length - 1) ? 0 : -1}
              aria-pressed={taken > 0}
              data-held={card}
              data-use={usageOf(card)}
              onFocus={() => setFocused(index)}
              onClick={() => onTap(card)}
            >
              <CardStack card={card} count={count} print={spread.print} />
              {taken > 0 && (
                <span className={styles.taken}>
                  <Check />
                  {count > 1 && t('taken', { taken, held: count })}
                </span>
              )}
            </button>
          </li>
        );
      })}
      {!whole && (
        <li>
          <Button
            className={styles.switch}
            icon={wantsEffects ? LayoutGrid : BookOpenText}
            onClick={() => setWantsEffects(!wantsEffects)}
          >
            {t(wantsEffects ? 'showNames' : 'showEffects')}
          </Button>
        </li>
      )}
    </Stacks>
  );
}
