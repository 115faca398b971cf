import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'kysely';
import { nodeSubject } from '../bus/bus.ts';
import { withinMs } from '../deadline.ts';
import { codeOf } from '../errors.ts';
import type { Platform } from '../platform.ts';
import { LOCK_NOT_GRANTED, troubleOf } from './errors.ts';
import { newId } from './ids.ts';
import { ABANDONED_AFTER_MS, Peers, SILENT_AFTER_MS, type Sighting } from './peers.ts';
import type { Database, OpenDatabase } from './tables.ts';

const INTERVAL_MS = 1000;
const FORGOTTEN_AFTER_MS = 24 * 3_600_000;
const LONGEST_FAREWELL_MS = 1000;

const aliveSubject = (node: string) => nodeSubject(`alive.${node}`);
const databaseNow = sql<number>`(extract(epoch from clock_timestamp()) * 1000)::bigint`;

type Needs = Pick<Platform, 'db' | 'bus' | 'clock' | 'troubles'> & Pick<OpenDatabase, 'holdWrites'>;

export interface Pulse {
  /**
   * Resolves once this node's row is fresh. A node that wakes from a long freeze calls it before it commits a move,
   * since the others have given it up and would not notice if it froze again with players on it.
   */
  announce(): Promise<void>;
  stop(): Promise<void>;
}

/**
 * Commits this node's row once a second. That shows the other nodes that it is alive, and shows this node whether the
 * database takes commits at all. Resolves after the first beat.
 */
export async function startPulse({ db, bus, clock, troubles, holdWrites }: Needs): Promise<Pulse> {
  const id = newId();
  const peers = new Peers((node) => bus.hasListener(aliveSubject(node)));
  const unsubscribe = bus.subscribe(aliveSubject(id), () => {});
  const stopping = new AbortController();
  let writtenAt = Number.NEGATIVE_INFINITY;

  function fail(error: unknown, isHanging: boolean): void {
    clock.noteTrouble();
    troubles.raise('commits', troubleOf(error), error);
    // Postgres does not notice that the client of a waiting commit has gone, so each further one would cost a backend.
    holdWrites?.(isHanging);
  }

  async function write() {
    const sentAt = performance.now();
    const isOnBus = !bus.isAlone && !troubles.current.has('nats') && !troubles.current.has('nats-refusals');
    const { rows } = await sql<{ now: number; others: Sighting[] | null }>`
      select note_node(${id}, ${isOnBus}) as now,
        (select json_agg(nodes) from nodes where id <> ${id}) as others`.execute(db);
    writtenAt = sentAt;
    return rows[0];
  }

  async function beat(): Promise<void> {
    const written = write();
    try {
      if (!(await withinMs(SILENT_AFTER_MS, written))) clock.noteTrouble();
      const row = await written;
      holdWrites?.(false);
      troubles.clear('commits', 'The database takes commits again');
      if (row && (await peers.isAnySilent(row.others ?? [], row.now))) clock.noteTrouble();
    } catch (error) {
      fail(error, codeOf(error) === LOCK_NOT_GRANTED);
    }
  }

  await db
    .deleteFrom('nodes')
    .where('seen_at', '<', clock.now() - FORGOTTEN_AFTER_MS)
    .execute();
  await beat();
  const running = (async () => {
    while (await sleep(INTERVAL_MS, true, { signal: stopping.signal }).catch(() => false)) await beat();
  })();

  return {
    async announce() {
      if (performance.now() - writtenAt > SILENT_AFTER_MS) await write();
    },
    async stop() {
      stopping.abort();
      const farewell = running.then(() => db.deleteFrom('nodes').where('id', '=', id).execute());
      await withinMs(LONGEST_FAREWELL_MS, farewell).catch(() => {});
      unsubscribe();
    },
  };
}

/** A node that was killed leaves its row behind, so a recent row counts only if it is written again. */
export async function isAnyNodeRunning(db: Database): Promise<boolean> {
  const seenSince = async (time: number) =>
    (await db.selectFrom('nodes').select('id').where('seen_at', '>', time).executeTakeFirst()) !== undefined;
  const { now } = await db.selectNoFrom(databaseNow.as('now')).executeTakeFirstOrThrow();
  if (!(await seenSince(now - ABANDONED_AFTER_MS))) return false;
  await sleep(SILENT_AFTER_MS);
  return seenSince(now);
}
