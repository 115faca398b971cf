import type { Signer } from '@ninelives/events';
import type { Bus } from '../bus/bus.ts';
import type { Doorkeeper } from '../matches/doorkeeper.ts';
import type { Matches } from '../matches/matches.ts';
import type { Sessions } from '../sockets/sessions.ts';
import type { Appender } from '../storage/appender.ts';
import type { DatabaseClock } from '../storage/clock.ts';
import type { Database } from '../storage/tables.ts';
import type { Logger } from './log.ts';
import type { Settings } from './settings.ts';
import type { Signals } from './signals.ts';

/** What a match needs of the node that it is cached on. */
export interface Foundations {
  db: Database;
  appender: Appender;
  bus: Bus;
  clock: DatabaseClock;
  signer: Signer;
  signals: Signals;
  log: Logger;
}

/** What routes and sockets are built on. */
export interface Services extends Foundations {
  settings: Settings;
  matches: Matches;
  doorkeeper: Doorkeeper;
  sessions: Sessions;
  /** A secret for a new match. */
  newSeed(): string;
}
