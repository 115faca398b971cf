import type { MatchEvent, Refusal, UnchainedEvent } from '@ninelives/events';
import { clockMove, deadlineOf } from '../clock/timeouts.ts';
import { decide } from '../machine/decide.ts';
import type { Command } from '../rules/commands.ts';
import type { Game } from '../state/game.ts';
import { type Fault, fault, firstDifference } from './faults.ts';

/** The command that an event claims to record. Events that only ever follow from another have none. */
function commandOf(game: Game, event: MatchEvent): Command | null {
  const { at } = event;
  switch (event.type) {
    case 'joined': {
      const { name, player, entropy, level = 'medium' } = event;
      return player === null ? { type: 'add-bot', at, name, level } : { type: 'join', at, name, player, entropy };
    }
    case 'unseated':
      return { type: 'unseat', at, seat: event.seat };
    case 'dealt':
      return { type: 'start', at };
    case 'cancelled':
      return { type: 'cancel', at, reason: event.reason };
    case 'extended':
      return { type: 'extend', at };
    case 'departed':
      return { type: 'leave', at, seat: event.seat };
    case 'returned':
      return { type: 'back', at, seat: event.seat };
    default: {
      if (!('move' in event) || !event.move || !event.by) return null;
      const { seat, move, by, moveId } = event;
      return { type: 'move', at, seat, prompt: game.prompt?.id ?? 0, move, by, id: moveId };
    }
  }
}

function uncalled({ prompt }: Game, { seq, type }: MatchEvent): Fault {
  const awaited = prompt ? `a move at the "${prompt.kind}" prompt` : 'a change of seats or the deal';
  return fault('uncalled', seq, `expected ${awaited}, found "${type}"`);
}

function refusalFault(game: Game, { seq, at, type }: MatchEvent, { code, message }: Refusal): Fault {
  if (code === 'not-automated') return fault('bot-for-player', seq, { field: 'by', expected: 'player', found: 'bot' });
  if (code === 'not-due') return fault('early-clock', seq, `expected ${deadlineOf(game)} or later, found ${at}`);
  return fault('illegal', seq, `found "${type}", to which they answer ${code}: ${message}`);
}

/**
 * Decides again the command that starts at `event`, and gives the events that must stand there.
 * A bot's choice is taken as recorded, so that bots can improve; the clock has no choice.
 */
export function redecide(game: Game, event: MatchEvent): { events: UnchainedEvent[]; game: Game } | Fault {
  const command = commandOf(game, event);
  if (!command) return uncalled(game, event);
  const outcome = decide(game, command);
  if (outcome.refused) return refusalFault(game, event, outcome.refused);
  if (outcome.events.length === 0) return uncalled(game, event);
  if (command.type !== 'move' || command.by !== 'clock') return outcome;
  const difference = firstDifference(clockMove(game, command.seat), command.move, 'move');
  return difference ? fault('wrong-clock-move', event.seq, difference) : outcome;
}
