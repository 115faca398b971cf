import { evolve, type Game, type Viewer } from '@ninelives/engine';
import type { UnchainedEvent } from '@ninelives/events';
import { useState } from 'react';
import { isRoutine } from '../story/routine.ts';
import { useStoryText } from '../story/useStoryText.ts';
import { useFreshEvents } from '../table/fresh-events.ts';
import { type Glimpse, glimpseOf } from './sheets/glimpse.ts';

const KEPT_LINES = 6;

/** What has just happened: in sentences for all, and in cards for the seat that saw some. */
export function useNews(game: Game, seat: Viewer, events: readonly UnchainedEvent[] | undefined) {
  const tell = useStoryText();
  const [told, setTold] = useState<readonly { event: UnchainedEvent; before: Game }[]>([]);
  const [glimpse, setGlimpse] = useState<Glimpse | null>(null);

  useFreshEvents(game, events, (fresh, shown) => {
    let before = shown;
    const lines = fresh.map((event) => {
      const line = { event, before };
      if (event.seq === before.seq + 1) before = evolve(before, event);
      return line;
    });
    const worthTelling = lines.filter(({ event }) => !isRoutine(event) && event.type !== 'sealed');
    setTold((earlier) => (fresh.length === 0 ? [] : [...earlier, ...worthTelling].slice(-KEPT_LINES)));

    const seen = seat === null ? [] : fresh.flatMap((event) => glimpseOf(event, seat) ?? []);
    // Places in the pile are wrong once it has changed.
    const isOutdated = fresh.some(({ type }) => type === 'shuffled' || type === 'drew');
    setGlimpse((open) => seen.at(-1) ?? (isOutdated && open?.cards[0]?.depth !== undefined ? null : open));
  });

  const lines = told.map(({ event, before }) => ({ seq: event.seq, text: tell(event, before) }));
  return { lines, glimpse, closeGlimpse: () => setGlimpse(null) };
}

export type News = ReturnType<typeof useNews>;
