import { printable } from '@ninelives/events';
import { canBePruned } from '../../matches/storage/pruned.ts';
import { UserError } from '../../platform/errors.ts';
import type { Database } from '../../platform/storage/tables.ts';
import { pruneMatches } from '../../retention/pruning.ts';
import { serverKeys } from '../audit/judge.ts';
import { type DataFlag, withDatabase } from '../database.ts';
import { progressLine } from '../progress.ts';
import { MATCHES_AT_ONCE, type Plan, planPruning } from './plan.ts';

const DAY_MS = 86_400_000;
const MATCHES_NAMED = 10;

interface Flags extends DataFlag {
  olderThan: number;
  list?: boolean;
  yes?: boolean;
  key?: string[];
}

const figure = (count: number) => count.toLocaleString('en');
const matches = (count: number) => `${figure(count)} ${count === 1 ? 'match' : 'matches'}`;
const minuteOf = (time: number) => `${new Date(time).toISOString().slice(0, 16).replace('T', ' ')} UTC`;

function show({ doomed, kept }: Plan, time: number, { list }: Flags): void {
  console.log(`Of the matches that ended before ${minuteOf(time)}:`);
  for (const [reason, count] of kept) console.log(`Keep ${matches(count)}: ${reason}`);
  if (doomed.length === 0) return;

  const kilobytes = Math.ceil(doomed.reduce((sum, { bytes }) => sum + bytes, 0) / 1000);
  console.log(`Delete ${matches(doomed.length)}, with ${figure(kilobytes)} kB of logs:`);
  const named = list ? doomed : doomed.slice(0, MATCHES_NAMED);
  for (const { id, ended_at, edition, status } of named) {
    console.log(printable(`  ${id}  ${minuteOf(ended_at)}  ${edition}, ${status}`));
  }
  if (named.length < doomed.length)
    console.log(`  and ${figure(doomed.length - named.length)} more, which --list names`);
  console.log("Their replays go, and their players' statistics stop counting them. Ratings and rooms' scores stay.");
}

/** A few at a time, so that nothing is locked for long, and an interruption loses nothing. */
async function carryOut(db: Database, ids: readonly string[]): Promise<number> {
  const progress = progressLine('Deleting');
  let deleted = 0;
  for (let start = 0; start < ids.length; start += MATCHES_AT_ONCE) {
    deleted += await pruneMatches(db, ids.slice(start, start + MATCHES_AT_ONCE), Date.now());
    progress.show(start / ids.length);
  }
  progress.clear();
  return deleted;
}

// It never migrates, since a look at what would be deleted must not lock an older release out of its database.
export const run = (flags: Flags): Promise<void> =>
  withDatabase(flags, 'read', async (db, settings) => {
    if (!(await canBePruned(db))) {
      throw new UserError('This database is from an older release. Start this one on it once, and then prune.');
    }
    const time = Date.now() - flags.olderThan * DAY_MS;
    const progress = progressLine('Checking');
    const keys = await serverKeys(db, settings, flags.key);
    const plan = await planPruning(db, time, keys, progress.show).finally(progress.clear);
    show(plan, time, flags);

    const ids = plan.doomed.map(({ id }) => id);
    if (ids.length === 0) return console.log('There is nothing to delete.');
    if (!flags.yes) return console.log('Nothing was deleted. Make a backup, and then run this again with --yes.');
    const deleted = await carryOut(db, ids);
    console.log(`Deleted ${matches(deleted)}.`);
    if (deleted < ids.length) console.log(`Left ${matches(ids.length - deleted)} that had changed meanwhile.`);
  });
