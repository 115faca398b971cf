import { type Command, clockCommand, dueAt, dueCommand, isPlayedByBot, timeAllowed } from '@ninelives/engine';
import type { DatabaseClock } from '../platform/storage/clock.ts';
import { dueTime } from './due-time.ts';
import type { Proposal } from './proposal.ts';
import { hasPerspectives, needsBots } from './table.ts';

/** Later than a sweep would find a dead node's match, so only an outage explains it. */
const WELL_OVERDUE_MS = 2500;

/** Bots with no pause could otherwise play a whole match while other matches wait. */
const MAX_MOVES_AT_ONCE = 20;

function wasRobbedOfTime({ game, circumstances }: Proposal, clock: DatabaseClock, at: number): boolean {
  if (!game.prompt) return false;
  const { deadline, kind } = game.prompt;
  const since = deadline - timeAllowed(game, kind);
  const wasPaused = circumstances.annotations.some((noted) => noted.type === 'resumed' && noted.at > since);
  return wasPaused || at - deadline > WELL_OVERDUE_MS || clock.wasOutSince(since);
}

/** A log can extend a prompt only once its deadline has passed. If it has not, `keepTime` does so when it does. */
export function resume(proposal: Proposal, at: number, by: string[]): void {
  proposal.annotate(at, { type: 'resumed', by });
  if (at >= (proposal.game.prompt?.deadline ?? at)) proposal.decide({ type: 'extend', at });
}

/** The next move of a match that bots are playing out. Whoever is asked hands their seat to one. */
function hurry(proposal: Proposal, at: number, reason: 'ended' | 'skipped'): Command | null {
  for (const seat of proposal.game.prompt?.seats ?? []) {
    if (!isPlayedByBot(proposal.game, seat)) proposal.replace(at, seat, reason);
  }
  const command = dueCommand(proposal.perspectives, dueAt(proposal.game) ?? at);
  return command && { ...command, at };
}

function nextCommand(proposal: Proposal, at: number): Command | null {
  if (!needsBots(proposal)) return clockCommand(proposal.game, at);
  // The first bot has only now taken a seat. It moves when the match is next woken, with what that seat knows.
  if (!hasPerspectives(proposal.table)) return null;
  const { cutShort } = proposal.circumstances;
  return cutShort ? hurry(proposal, at, cutShort.type) : dueCommand(proposal.perspectives, at);
}

/**
 * Adds what the bots and the clock have to do by now. After an outage or a pause, a player gets the time again instead.
 * A seat that `hasStoppedAnswering` is handed to a bot when the clock has answered for it once more.
 */
export function keepTime(
  proposal: Proposal,
  clock: DatabaseClock,
  at: number,
  hasStoppedAnswering: (seat: number) => boolean,
): void {
  for (let moves = 0; moves < MAX_MOVES_AT_ONCE; moves++) {
    const { paused } = proposal.circumstances;
    const hasOwnDueTime = paused || proposal.game.status === 'lobby';
    if (hasOwnDueTime && at < (dueTime(proposal.game, proposal.circumstances) ?? at)) return;
    if (paused) {
      resume(proposal, at, []);
      return;
    }

    const command = nextCommand(proposal, at);
    if (!command) return;
    const isTimeout = command.type === 'move' && command.by === 'clock';
    const isUnfair = isTimeout && wasRobbedOfTime(proposal, clock, at);
    const refused = proposal.decide(isUnfair ? { type: 'extend', at } : command);
    if (refused) throw new Error(`An automatic move was refused: ${refused.code}`);
    if (isTimeout && !isUnfair && hasStoppedAnswering(command.seat)) proposal.replace(at, command.seat, 'absent');
  }
}
