import type { Annotation, Line, UnchainedEvent } from '@ninelives/events';
import { redact } from '../secrecy/redact.ts';
import { evolve, fold } from '../state/evolve.ts';
import { type Game, ImpossibleEvent } from '../state/game.ts';
import { actionAt, actionsOf } from './actions.ts';
import { narrate } from './narrate.ts';

/** An event with the fold just before it. For `created`, which has none, it is the fold just after. */
export interface Scene<Event extends UnchainedEvent = UnchainedEvent> {
  readonly event: Event;
  readonly before: Game;
}

/** Every event of a log, whole or redacted. Event `seq` is scene `seq - 1`. */
export function scenesOf<Event extends UnchainedEvent>(log: readonly Event[]): Scene<Event>[] {
  let game = fold(log.slice(0, 1));
  return log.map((event, index) => {
    const before = game;
    if (index > 0) game = evolve(before, event);
    return { event, before };
  });
}

/** The bookkeeping of a match: prompts, passes and the turn going round. */
export const isRoutine = (event: UnchainedEvent): boolean =>
  event.type === 'asked' || event.type === 'passed' || (event.type === 'advanced' && !event.attacked);

/** The turn moving on is the whole outcome of a play that skips it, and a prompt may show a kitten on top. */
function isNotable({ event, before }: Scene): boolean {
  if (event.type === 'advanced') return narrate(event, before).key !== 'advanced';
  return event.type === 'asked' ? event.top !== undefined : !isRoutine(event);
}

/** Only a damaged log, or a player who keeps leaving and coming back, makes an action longer than this. */
const MOST_TOLD = 24;

/** Of the scenes of one action, those worth a sentence. The bookkeeping is told only when there is nothing else. */
export function worthTelling<Told extends Scene>(scenes: readonly Told[]): readonly Told[] {
  const notable = scenes.filter(isNotable);
  if (notable.length === 0) return scenes.slice(-1);
  return notable.toSpliced(MOST_TOLD / 2, Math.max(0, notable.length - MOST_TOLD));
}

/** What the action that holds event `seq` is called: the line of its first event, as a spectator saw that. */
export function nameOfAction(
  events: readonly UnchainedEvent[],
  seq: number,
  annotations: readonly Annotation[] = [],
): { from: number; line: Line } {
  const from = actionAt(actionsOf(events), seq)?.from ?? 1;
  const first = events[from - 1];
  if (!first) throw new ImpossibleEvent('a log starts with a "created" event');
  return { from, line: narrate(redact(first, null), fold(events.slice(0, Math.max(1, from - 1))), annotations) };
}
