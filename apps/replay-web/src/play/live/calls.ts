import { type Game, seatAt, type Viewer } from '@ninelives/engine';
import { type EventType, isKitten, type UnchainedEvent } from '@ninelives/events';
import { isAsked } from '../../table/asked.ts';
import { useFreshEvents } from '../../table/fresh-events.ts';
import { useHeadline } from '../../table/useHeadline.ts';
import { useTitle } from '../../ui/index.ts';
import { playSound, type Sound, useSoundAwake } from './sounds.ts';

const SOUND_OF: Partial<Record<EventType, Sound>> = {
  dealt: 'shuffle',
  shuffled: 'shuffle',
  played: 'card',
  drew: 'card',
  gave: 'card',
  stole: 'card',
  took: 'card',
  hid: 'card',
  altered: 'card',
  reversed: 'shuffle',
  noped: 'nope',
  defused: 'saved',
  revived: 'revived',
  exploded: 'boom',
  won: 'won',
};

const soundOf = (event: UnchainedEvent) =>
  event.type === 'drew' && isKitten(event.card) ? 'kitten' : SOUND_OF[event.type];

const isCalled = (game: Game, seat: Viewer) => seat !== null && isAsked(game, seat) && !seatAt(game, seat).away;

/** The sound that calls a seat, if the step from `before` to `game` newly asks it something. */
function callFor(before: Game, game: Game, seat: Viewer): Sound | null {
  if (!isCalled(game, seat)) return null;
  const isFirstSight = before === game;
  if (!isFirstSight && before.prompt?.id === game.prompt?.id) return null;
  if (game.prompt?.kind === 'turn') return isFirstSight || before.turn !== seat ? 'turn' : null;
  return game.prompt?.kind === 'give' ? 'turn' : 'asked';
}

/** Calls the player by the tab's title and by sound, and sounds the table's events. */
export function useCalls(game: Game, seat: Viewer, events: readonly UnchainedEvent[]): void {
  const headline = useHeadline(game, seat);
  useTitle(isCalled(game, seat) ? `🔔 ${headline}` : headline);

  useSoundAwake();

  useFreshEvents(game, events, (fresh, before) => {
    for (const sound of new Set([...fresh.map(soundOf), callFor(before, game, seat)])) if (sound) playSound(sound);
  });
}
