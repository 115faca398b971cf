import { isDeepStrictEqual } from 'node:util';
import { type ServerStatus, type StatusChange, serverStatusSchema, USUAL_STATUS } from '@ninelives/events';
import { type Bus, nodeSubject } from './bus/bus.ts';
import { Chore } from './chore.ts';
import type { Logger } from './log.ts';
import type { Signals } from './signals.ts';
import type { Database } from './storage/tables.ts';

declare module './storage/tables.ts' {
  interface Tables {
    /** A row for each field of the status that was ever set, so that changes to two fields cannot undo each other. */
    switches: { name: string; value: string };
  }
}

declare module './signals.ts' {
  interface SignalArguments {
    switched: [status: ServerStatus];
  }
}

/** Only a nudge to read the table, which nodes also do every two seconds. */
const CHANGED = nodeSubject('switches');

interface Needs {
  db: Database;
  bus: Bus;
  signals: Signals;
  log: Logger;
}

/** What the operator has set for the whole server. It is kept in memory, since every request asks. */
export class Switches {
  readonly #node: Needs;
  readonly #reading: Chore;
  #status = USUAL_STATUS;

  constructor(node: Needs) {
    this.#node = node;
    this.#reading = new Chore('switches', node.log, () => this.#read());
  }

  get status(): ServerStatus {
    return this.#status;
  }

  /** Rejects if they cannot be read, so that a closed server never starts open. Returns the function that stops it. */
  async follow(): Promise<() => Promise<void>> {
    await this.#read();
    this.#reading.start();
    const unsubscribe = this.#node.bus.subscribe(CHANGED, () => void this.#reading.run());
    return () => {
      unsubscribe();
      return this.#reading.stop();
    };
  }

  async change(change: StatusChange): Promise<void> {
    const { db, bus, log } = this.#node;
    const rows = Object.entries(change).map(([name, value]) => ({ name, value: JSON.stringify(value) }));
    if (rows.length === 0) return;
    await db
      .insertInto('switches')
      .values(rows)
      .onConflict((conflict) => conflict.column('name').doUpdateSet(({ ref }) => ({ value: ref('excluded.value') })))
      .execute();
    log.info({ change }, 'The admin changed the status of the server');
    bus.publish(CHANGED, '');
    await this.#reading.run();
  }

  async #read(): Promise<void> {
    const rows = await this.#node.db.selectFrom('switches').selectAll().execute();
    const stored = Object.fromEntries(rows.map(({ name, value }) => [name, JSON.parse(value)]));
    const status = serverStatusSchema.parse({ ...USUAL_STATUS, ...stored });
    if (isDeepStrictEqual(status, this.#status)) return;
    this.#status = status;
    this.#node.signals.emit('switched', status);
  }
}
