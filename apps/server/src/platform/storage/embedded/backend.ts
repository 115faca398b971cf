import type { PGlite, Results } from '@electric-sql/pglite';
import { codeOf } from '../../errors.ts';
import { DISK_FULL, READ_ONLY } from '../errors.ts';
import type { Backend } from './dialect.ts';
import { spaceIn } from './disk.ts';

/** Little enough that a checkpoint takes some tens of milliseconds. */
const CHECKPOINT_AFTER_BYTES = 12 * 1024 * 1024;
const CHECKPOINT_AFTER_MS = 30_000;
/** Postgres can write only a few megabytes of log in this time. */
const LOOK_AT_LOG_MS = 50;

const UNCHECKPOINTED = `
  select (pg_current_wal_insert_lsn() - redo_lsn)::float8 as bytes from pg_control_checkpoint()`;
/** A checkpoint's own record is smaller than this, so an idle database is left in peace. */
const IDLE_BYTES = 256;

/**
 * PGlite has none of Postgres's background processes, so their work is done between statements. No load, not even
 * one long transaction, can outrun that.
 */
export class TendedBackend implements Backend {
  readonly #pglite: PGlite;
  readonly #folder: string;
  #isReadOnly = false;
  #hasFailed = false;
  #busyMs = 0;
  #checkpointedAt = performance.now();

  constructor(pglite: PGlite, folder: string) {
    this.#pglite = pglite;
    this.#folder = folder;
  }

  async query<Row>(statement: string, parameters: unknown[]): Promise<Results<Row>> {
    if (this.#pglite.closed) throw new Error('The driver has already been destroyed');
    // A transaction that has failed takes no statement but its rollback.
    const isAborted = this.#hasFailed && this.#pglite.isInTransaction();
    if (!isAborted && statement !== 'rollback') {
      await this.#stopWritesIfFull();
      await this.#checkpointIfDue();
    }
    const startedAt = performance.now();
    this.#hasFailed = true;
    const results = await this.#pglite.query<Row>(statement, parameters).catch((error) => {
      if (codeOf(error) !== READ_ONLY || spaceIn(this.#folder) !== 'full') throw error;
      throw Object.assign(new Error(`the disk of ${this.#folder} is full`), { code: DISK_FULL });
    });
    this.#hasFailed = false;
    this.#busyMs += performance.now() - startedAt;
    return results;
  }

  async close(): Promise<void> {
    if (!this.#pglite.closed) await this.#pglite.close();
  }

  /** A refused write counts as an outage, so players get their time again once there is room. */
  async #stopWritesIfFull(): Promise<void> {
    const isFull = spaceIn(this.#folder) === 'full';
    if (this.#pglite.isInTransaction()) {
      if (isFull) await this.#pglite.exec('set transaction read only');
    } else if (isFull !== this.#isReadOnly) {
      await this.#pglite.exec(`set default_transaction_read_only = ${isFull}`);
      this.#isReadOnly = isFull;
    }
  }

  async #checkpointIfDue(): Promise<void> {
    const isTime = performance.now() - this.#checkpointedAt > CHECKPOINT_AFTER_MS;
    if (!isTime && this.#busyMs < LOOK_AT_LOG_MS) return;
    this.#busyMs = 0;
    const { rows } = await this.#pglite.query<{ bytes: number }>(UNCHECKPOINTED);
    const isDue = (rows[0]?.bytes ?? 0) > (isTime ? IDLE_BYTES : CHECKPOINT_AFTER_BYTES);
    if (isDue || isTime) this.#checkpointedAt = performance.now();
    if (isDue) await this.#pglite.exec('checkpoint');
  }
}
