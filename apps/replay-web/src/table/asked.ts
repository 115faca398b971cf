import type { Game, Viewer } from '@ninelives/engine';
import { useMemo } from 'react';

/** Whether the open prompt waits for this viewer's move. */
export const isAsked = ({ prompt }: Game, viewer: Viewer): boolean =>
  prompt?.seats.some((seat) => seat === viewer) ?? false;

/** A paused table asks nobody, so it offers no move, passes for nobody and calls nobody. */
export const useAskingNobodyIfPaused = (game: Game, isPaused: boolean): Game =>
  useMemo(
    () => (isPaused && game.prompt ? { ...game, prompt: { ...game.prompt, seats: [] } } : game),
    [game, isPaused],
  );
