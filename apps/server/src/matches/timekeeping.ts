import { dueCommand, type Game, timeAllowed } from '@ninelives/engine';
import type { DatabaseClock } from '../platform/storage/clock.ts';
import type { Proposal } from './proposal.ts';

/** Later than a sweep would find a dead node's match, so only an outage explains it. */
const WELL_OVERDUE_MS = 2500;

/** Bots with no pause could otherwise play a whole match while other matches wait. */
const MAX_MOVES_AT_ONCE = 20;

function wasRobbedOfTime(game: Game, clock: DatabaseClock, at: number): boolean {
  if (!game.prompt) return false;
  const { deadline, kind } = game.prompt;
  return at - deadline > WELL_OVERDUE_MS || clock.wasOutSince(deadline - timeAllowed(game, kind));
}

/** Adds what the bots and the clock have to do by now. After an outage, a player gets the time again instead. */
export function keepTime(proposal: Proposal, clock: DatabaseClock, at: number): void {
  for (let moves = 0; moves < MAX_MOVES_AT_ONCE; moves++) {
    const command = dueCommand(proposal.table, at);
    if (!command) return;
    const isTimeout = command.type === 'move' && command.by === 'clock';
    const isUnfair = isTimeout && wasRobbedOfTime(proposal.game, clock, at);
    const refused = proposal.decide(isUnfair ? { type: 'extend', at } : command);
    if (refused) throw new Error(`An automatic move was refused: ${refused.code}`);
  }
}
