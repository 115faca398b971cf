import { type Game, isRoutine, type Viewer } from '@ninelives/engine';
import type { UnchainedEvent } from '@ninelives/events';
import { useMemo, useState } from 'react';
import { useStoryText } from '../story/useStoryText.ts';
import { useFreshEvents } from '../table/fresh-events.ts';
import { type Glimpse, glimpseOf } from './sheets/glimpse.ts';
import { caughtUp, latestAction, passagesOf } from './story/chronicle.ts';

const ANNOUNCED_LINES = 6;

function useScenes(game: Game, events: readonly UnchainedEvent[]) {
  const [known, setKnown] = useState(() => caughtUp(null, game, events));
  // When a moderator removes a name, the story so far is told again without it.
  const isRenamed = known.game.seats.some(({ name }, seat) => name !== game.seats[seat]?.name);
  if (known.game.seq === game.seq && !isRenamed) return known.scenes;
  const next = caughtUp(isRenamed ? null : known, game, events);
  setKnown(next);
  return next.scenes;
}

/** What has happened: in sentences for all, and in cards for the seat that has just seen some. */
export function useNews(game: Game, seat: Viewer, events: readonly UnchainedEvent[] = [], log = events) {
  const tell = useStoryText(seat);
  const scenes = useScenes(game, log);
  const [arrivedAt] = useState(game.seq);
  const [glimpse, setGlimpse] = useState<Glimpse | null>(null);

  useFreshEvents(game, events, (fresh) => {
    const witnessed = scenes.filter(({ event }) => event.seq >= (fresh[0]?.seq ?? Infinity));
    const seen = seat === null ? [] : witnessed.flatMap((scene) => glimpseOf(scene, seat) ?? []);
    // Places in the pile are wrong once it has changed.
    const isOutdated = fresh.some(({ type }) => type === 'shuffled' || type === 'drew' || type === 'altered');
    setGlimpse((open) => seen.at(-1) ?? (isOutdated && open?.cards[0]?.depth !== undefined ? null : open));
  });

  const lines = scenes
    .filter(({ event }) => event.seq > arrivedAt && !isRoutine(event) && event.type !== 'sealed')
    .slice(-ANNOUNCED_LINES)
    .map(({ event, before }) => ({ seq: event.seq, text: tell(event, before) }));
  const departure = scenes.findLast(({ event }) => event.type === 'departed' && event.seat === seat);

  return {
    ...useMemo(() => ({ passages: passagesOf(scenes, seat), action: latestAction(scenes) }), [scenes, seat]),
    lines,
    /** Why a bot last took this seat. */
    whyAway: departure && tell(departure.event, departure.before),
    glimpse,
    closeGlimpse: () => setGlimpse(null),
  };
}

export type News = ReturnType<typeof useNews>;
