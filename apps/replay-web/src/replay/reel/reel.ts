import { evolve, fold, type Game, ImpossibleEvent } from '@ninelives/engine';
import type { MatchEvent } from '@ninelives/events';
import { checkFits } from './damage.ts';
import { type Perspective, seenFrom } from './perspective.ts';

/** One event as a perspective saw it, with what that perspective knew on either side of it. */
export interface Frame {
  event: MatchEvent;
  before: Game;
  game: Game;
}

/** A log folded once for one perspective, so that a seek is a look-up. Event `seq` is frame `seq - 1`. */
export interface Reel {
  frames: readonly Frame[];
  /** Why the event after the last frame cannot be shown, in English, or null if the log ends there. */
  damage: string | null;
}

export function foldReel(events: readonly MatchEvent[], perspective: Perspective): Reel {
  const frames: Frame[] = [];
  try {
    for (const whole of events) {
      const event = seenFrom(perspective, whole);
      const before = frames.at(-1)?.game;
      const game = before ? evolve(before, event) : fold([event]);
      checkFits(event, frames.length + 1, before ?? game, game);
      frames.push({ event, before: before ?? game, game });
    }
    return { frames, damage: null };
  } catch (error) {
    if (!(error instanceof ImpossibleEvent)) throw error;
    return { frames, damage: error.message };
  }
}

/** Whether there is a first frame to show. */
export const startsMatch = ([first]: readonly MatchEvent[]): boolean => first?.type === 'created' && first.seq === 1;
