import { type Game, handOf, knownCards } from '@ninelives/engine';
import type { Card } from '@ninelives/events';
import { useState } from 'react';
import { arranged, type HeldCard } from '../../table/seats/fan.ts';
import { goTogether } from './plan.ts';

export interface Selection {
  hand: readonly HeldCard<Card>[];
  /** In the order in which they were picked, which is the order in which they are discarded. */
  picked: readonly HeldCard<Card>[];
  toggle(held: HeldCard<Card>): void;
  clear(): void;
}

/** Picked cards stay picked while others move, so that a play can be got ready out of turn. */
export function useSelection(game: Game, seat: number): Selection {
  const [keys, setKeys] = useState<readonly string[]>([]);
  const hand = arranged(knownCards(handOf(game, seat)));
  const stillHeld = keys.flatMap((key) => hand.filter((held) => held.key === key));
  // Forgotten at once, or the next such card to be drawn would arrive picked.
  if (stillHeld.length < keys.length) setKeys(stillHeld.map(({ key }) => key));

  const isGiving = game.prompt?.kind === 'give' && game.prompt.seats.includes(seat);
  const picked = isGiving ? stillHeld.slice(-1) : stillHeld;

  function toggled(held: HeldCard<Card>): readonly HeldCard<Card>[] {
    if (picked.some(({ key }) => key === held.key)) return picked.filter(({ key }) => key !== held.key);
    const more = [...picked, held];
    const cards = more.map(({ card }) => card);
    return !isGiving && goTogether(game, seat, cards) ? more : [held];
  }

  return { hand, picked, toggle: (held) => setKeys(toggled(held).map(({ key }) => key)), clear: () => setKeys([]) };
}
