import type { Game } from '@ninelives/engine';
import type { UnchainedEvent } from '@ninelives/events';
import { useEffectEvent, useLayoutEffect, useRef } from 'react';

/**
 * Calls `react` once for the events that each new `game` brings, before the browser paints it. `before` is the game
 * that was shown last. After a jump, backwards or with no events, the list is empty.
 */
export function useFreshEvents(
  game: Game,
  events: readonly UnchainedEvent[] | undefined,
  react: (fresh: readonly UnchainedEvent[], before: Game) => void,
): void {
  const shown = useRef<Game | null>(null);
  const onGame = useEffectEvent((next: Game) => {
    const before = shown.current;
    shown.current = next;
    if (before?.seq === next.seq) return;
    const fresh = events?.filter(({ seq }) => seq > (before?.seq ?? 0) && seq <= next.seq);
    react(fresh ?? [], before ?? next);
  });
  useLayoutEffect(() => onGame(game), [game]);
}
