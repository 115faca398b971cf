import { checkMove, type Game, mayAct, seatAt } from '@ninelives/engine';
import { createContext, useContext, useEffect, useEffectEvent, useRef, useState } from 'react';
import type { OnMove } from './sender.ts';

export interface Passing {
  isPossible: boolean;
  isOn: boolean;
  toggle(): void;
}

/** False in a lesson, where passing ahead would skip the Nope that it teaches. */
export const MayPassAhead = createContext(true);

/** "Pass until my turn". It never looks at the hand, so its quick passes tell the table nothing about it. */
export function usePassing(game: Game, seat: number, onMove: OnMove): Passing {
  const [isWanted, setWanted] = useState(false);
  const isAllowed = useContext(MayPassAhead);
  // A move of any kind would take the seat back from the bot.
  const isPossible =
    isAllowed && game.status === 'playing' && game.turn !== seat && mayAct(game, seat) && !seatAt(game, seat).away;
  if (isWanted && !isPossible) setWanted(false);

  const isOn = isWanted && isPossible;
  const window = isOn && checkMove(game, seat, { type: 'pass' }) === null ? game.prompt?.id : undefined;
  const passedIn = useRef<number>(undefined);
  const pass = useEffectEvent((prompt: number) => {
    if (passedIn.current === prompt) return;
    passedIn.current = prompt;
    void onMove({ type: 'pass' }, prompt);
  });
  useEffect(() => {
    if (window !== undefined) pass(window);
  }, [window]);

  return { isPossible, isOn, toggle: () => setWanted(!isOn) };
}
