import type { Signer } from '@ninelives/events';
import type { Bus } from './bus/bus.ts';
import type { Logger } from './log.ts';
import type { Settings } from './settings.ts';
import type { Signals } from './signals.ts';
import type { DatabaseClock } from './storage/clock.ts';
import type { Database } from './storage/tables.ts';
import type { Switches } from './switches.ts';
import type { Troubles } from './troubles.ts';

/** What a node offers to every feature. */
export interface Platform {
  settings: Settings;
  db: Database;
  bus: Bus;
  clock: DatabaseClock;
  signer: Signer;
  signals: Signals;
  switches: Switches;
  troubles: Troubles;
  log: Logger;
}
