import { printable } from '@ninelives/events';
import { rebuildCommunity } from '../../community/ratings/projection.ts';
import { rebuildMatches } from '../../matches/storage/rebuild.ts';
import type { Database } from '../../platform/storage/tables.ts';
import { rebuildRooms } from '../../rooms/storage.ts';
import { rebuildTournaments } from '../../tournaments/storage.ts';
import { type DataFlag, withDatabase } from '../database.ts';
import { progressLine } from '../progress.ts';

const WHY_SKIPPED = {
  newer: 'it follows newer rules. Upgrade Nine Lives, and run `ninelives rebuild`.',
  damaged: 'its log is damaged. `ninelives audit` says where.',
};

/** Rebuilds rooms, tournaments and matches, and returns how many matches were rebuilt. A damaged log makes the exit code 1. */
export async function rebuildWithProgress(db: Database): Promise<number> {
  const reportDamaged = (kind: string) => (id: string) => {
    console.error(`${kind} ${printable(id)} was skipped, because its events are damaged.`);
    process.exitCode = 1;
  };
  await rebuildRooms(db, reportDamaged('Room'));
  await rebuildTournaments(db, reportDamaged('Tournament'));
  const progress = progressLine('Rebuilding matches');
  return rebuildMatches(db, {
    progress: progress.show,
    skipped(match, why) {
      progress.clear();
      console.error(`Match ${printable(match)} was skipped, because ${WHY_SKIPPED[why]}`);
      if (why === 'damaged') process.exitCode = 1;
    },
  }).finally(progress.clear);
}

export const run = (flags: DataFlag): Promise<void> =>
  withDatabase(flags, 'change', async (db) => {
    const matches = await rebuildWithProgress(db);
    console.error('Rebuilding ratings…');
    await rebuildCommunity(db);
    console.log(`Rebuilt (matches: ${matches.toLocaleString('en')}).`);
  });
