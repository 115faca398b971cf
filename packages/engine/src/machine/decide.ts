import type { Refusal, UnchainedEvent } from '@ninelives/events';
import { type AnyActorScope, createActor, type SnapshotFrom } from 'xstate';
import { type Command, checkCommand, commandFacts } from '../rules/commands.ts';
import type { Game } from '../state/game.ts';
import { type Decision, recorded } from './decision.ts';
import { machine } from './machine.ts';

export type Outcome =
  /** `game` is the state after the events. A command that changes nothing, such as joining twice, has none. */
  | { events: UnchainedEvent[]; game: Game; refused?: undefined }
  | { refused: Refusal; events?: undefined; game?: undefined };

type Snapshot = SnapshotFrom<typeof machine>;

const stateOf = (game: Game) => game.prompt?.kind ?? (game.status === 'lobby' ? 'lobby' : 'over');

/** The machine has no side effects, so its scope does nothing, and its actor is never started. */
function inertScope(): AnyActorScope {
  const self = createActor(machine);
  const nothing = () => {};
  const effects = { logger: nothing, defer: nothing, emit: nothing, stopChild: nothing, actionExecutor: nothing };
  return { self, system: self.system, id: '', sessionId: '', ...effects };
}

// xstate's `transition()` is `machine.transition` with a new inert scope, which costs a quarter of a decision.
const scope = /* @__PURE__ */ inertScope();

const snapshots = new Map<string, Snapshot>();

/** Resolving a state gives the same for every context, so it is done once for each. */
function snapshotOf(value: string, context: Decision): Snapshot {
  const resolved = snapshots.get(value) ?? machine.resolveState({ value, context: {} as Decision });
  snapshots.set(value, resolved);
  return { ...resolved, context };
}

/** Decides a command on the whole state. It keeps nothing between calls, so any node can decide any move. */
export function decide(game: Game, asked: Command): Outcome {
  // Nodes' clocks differ a little, and time in a log never runs backwards.
  const command = asked.at < game.at ? { ...asked, at: game.at } : asked;
  const refused = checkCommand(game, command);
  if (refused) return { refused };
  const type = command.type === 'move' ? command.move.type : command.type;
  const begun = recorded({ game, events: [], halt: null }, command.at, commandFacts(game, command));
  const { context } = machine.transition(snapshotOf(stateOf(game), begun), { type, command }, scope);
  return { events: context.events, game: context.game };
}
