import { type Game, handOf } from '@ninelives/engine';
import type { Card } from '@ninelives/events';
import { useHandLabel } from '../seats/FarHand.tsx';
import type { Size } from '../size.ts';
import { CardStack } from './CardStack.tsx';
import { roomIn, Stacks } from './Stacks.tsx';
import { scrolling, spreadOf } from './spread.ts';
import { stacksOf } from './stacks.ts';

interface NearHandProps {
  game: Game;
  seat: number;
  size: Size;
  suggested: readonly Card[];
}

/** The nearest seat's cards, where nobody plays them. */
export function NearHand({ game, seat, size, suggested }: NearHandProps) {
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
        </li>
      ))}
    </Stacks>
  );
}
