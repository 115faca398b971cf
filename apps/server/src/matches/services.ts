import type { HiddenNames } from '../players/hidden-names.ts';
import type { Presence } from '../players/presence.ts';
import type { PlayerNeeds } from '../players/tokens.ts';
import type { Foundations } from './foundations.ts';
import type { Matches } from './matches.ts';
import type { Sessions } from './sockets/sessions.ts';

/** What the matches feature offers to its own routes, and to the features above it. */
export interface MatchServices extends Foundations, Pick<PlayerNeeds, 'onRename'> {
  matches: Matches;
  names: HiddenNames;
  presence: Presence;
  sessions: Sessions;
  /** A secret for a new match. */
  newSeed(): string;
}
