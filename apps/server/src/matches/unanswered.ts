import { isMove } from '@ninelives/engine';
import type { MatchEvent, Prompt } from '@ninelives/events';

/** A prompt, with the seats that were asked and have made no move on it. */
export type Unanswered = Pick<Prompt, 'id' | 'seats'>;

/** The last prompt that `events` follow with another, if there is one. `open` was the prompt before them. */
export function lastClosedPrompt(open: Unanswered | null, events: readonly MatchEvent[]): Unanswered | null {
  let closed: Unanswered | null = null;
  let current = open;
  for (const event of events) {
    if (event.type === 'asked') [closed, current] = [current, { id: event.prompt, seats: event.seats }];
    else if (current && isMove(event)) {
      current = { id: current.id, seats: current.seats.filter((seat) => seat !== event.seat) };
    }
  }
  return closed;
}
