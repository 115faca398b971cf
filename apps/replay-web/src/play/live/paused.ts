import type { Game } from '@ninelives/engine';
import { useMemo } from 'react';

/** A paused table asks nobody, so it offers no move, passes for nobody and calls nobody. */
export const useAskingNobodyIfPaused = (game: Game, isPaused: boolean): Game =>
  useMemo(
    () => (isPaused && game.prompt ? { ...game, prompt: { ...game.prompt, seats: [] } } : game),
    [game, isPaused],
  );
