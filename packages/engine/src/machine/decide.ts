import type { Refusal, UnchainedEvent } from '@ninelives/events';
import { transition } from 'xstate';
import type { Command } from '../rules/commands.ts';
import type { Game } from '../state/game.ts';
import { machine } from './machine.ts';

export type Outcome =
  /** `game` is the state after the events. A command that changes nothing, such as joining twice, has none. */
  | { events: UnchainedEvent[]; game: Game; refused?: undefined }
  | { refused: Refusal; events?: undefined; game?: undefined };

const stateOf = (game: Game) => game.prompt?.kind ?? (game.status === 'lobby' ? 'lobby' : 'over');

/** Decides a command on the whole state. It keeps nothing between calls, so any node can decide any move. */
export function decide(game: Game, asked: Command): Outcome {
  // Nodes' clocks differ a little, and time in a log never runs backwards.
  const command = asked.at < game.at ? { ...asked, at: game.at } : asked;
  const from = machine.resolveState({ value: stateOf(game), context: { game, events: [], refused: null } });
  const type = command.type === 'move' ? command.move.type : command.type;
  const [{ context }] = transition(machine, from, { type, command });
  return context.refused ? { refused: context.refused } : { events: context.events, game: context.game };
}
