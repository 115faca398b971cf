// A sealed log cannot lose a name. When one has been removed or erased, whatever shows the log lays another over it.
import * as z from 'zod';
import { type Player, playerSchema } from './api/players.ts';
import type { MatchEvent } from './events.ts';

/** The name of someone who has erased their account. */
export const FORMER_PLAYER = 'Former player';

export const shownNamesSchema = z.object({
  names: z.array(playerSchema).describe('Show these in place of the names that the log has for the same players.'),
});

/** The events to show. They no longer verify, unless there was nothing to replace: then they are the same array. */
export function withShownNames(events: readonly MatchEvent[], names: readonly Player[]): readonly MatchEvent[] {
  if (names.length === 0) return events;
  return events.map((event) => {
    const shown = event.type === 'joined' && names.find(({ id }) => id === event.player);
    return shown ? { ...event, name: shown.name } : event;
  });
}
