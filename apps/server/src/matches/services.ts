import type { Doorkeeper } from './doorkeeper.ts';
import type { Foundations } from './foundations.ts';
import type { Matches } from './matches.ts';
import type { Sessions } from './sockets/sessions.ts';

/** What the matches feature offers to its own routes, and to the features above it. */
export interface MatchServices extends Foundations {
  matches: Matches;
  doorkeeper: Doorkeeper;
  sessions: Sessions;
  /** A secret for a new match. */
  newSeed(): string;
}
