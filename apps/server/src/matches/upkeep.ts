import { setTimeout as sleep } from 'node:timers/promises';
import { isOutage } from '../platform/storage/errors.ts';
import type { MatchServices } from './services.ts';
import { watchAppends } from './storage/append-watch.ts';
import { findOverdue, readHeads } from './storage/logs.ts';

const INTERVAL_MS = 1000;
/** The node that appended last has a timer, and gets this long to act on it. */
const SWEEP_GRACE_MS = 250;
const MAX_SWEPT = 500;

/** The bus may lose a match's last message, after which no gap would ever show. */
async function repairWatched({ db, matches }: MatchServices): Promise<void> {
  const watched = new Map(matches.watched().map((match) => [match.game.id, match]));
  if (watched.size === 0) return;
  const heads = await readHeads(db, [...watched.keys()]);
  await Promise.all(
    heads.map(({ match_id, seq, annotations }) => {
      const match = watched.get(match_id);
      return match && seq + annotations > match.version ? match.repair() : undefined;
    }),
  );
}

/** Every node looks for overdue matches, so that a dead node stalls none. */
async function sweep({ db, clock, matches, signals, log }: MatchServices): Promise<void> {
  const overdue = await findOverdue(db, clock.now() - SWEEP_GRACE_MS, MAX_SWEPT);
  signals.emit('overdue', overdue.length);
  await Promise.all(
    overdue.map((id) =>
      matches.get(id).then(
        (match) => match.wake(),
        (error) => isOutage(error) || log.error({ err: error, match: id }, 'A match could not be loaded'),
      ),
    ),
  );
}

/** Does the node's once-a-second chores until the returned function is called. */
export function startUpkeep(services: MatchServices): () => Promise<void> {
  const { clock, matches, troubles } = services;
  const stopping = new AbortController();
  const appendWatch = watchAppends(services);
  appendWatch.start();

  async function round(): Promise<void> {
    matches.forgetIdle();
    try {
      await clock.synchronise();
      await Promise.all([repairWatched(services), sweep(services)]);
      troubles.clear('database', 'The database answers again');
    } catch (error) {
      clock.noteTrouble();
      troubles.raise('database', { message: 'The database is not answering.', stopsPlay: true }, error);
    }
  }

  const running = (async () => {
    while (!stopping.signal.aborted) {
      await Promise.all([round(), sleep(INTERVAL_MS, undefined, { signal: stopping.signal }).catch(() => {})]);
    }
  })();

  return async () => {
    stopping.abort();
    await Promise.all([running, appendWatch.stop()]);
  };
}
