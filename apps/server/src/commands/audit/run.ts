import { printable } from '@ninelives/events';
import { storedMatches } from '../../matches/storage/stored-matches.ts';
import { type DataFlag, withDatabase } from '../database.ts';
import { progressLine } from '../progress.ts';
import { crossChecker } from './cross-check.ts';
import { judge, serverKeys } from './judge.ts';

export const run = (flags: DataFlag & { key?: string[] }): Promise<void> =>
  withDatabase(flags, 'read', async (db, settings) => {
    const keys = await serverKeys(db, settings, flags.key);
    const counts = { sound: 0, 'in play': 0, unsound: 0, 'too new': 0 };
    const crossCheck = await crossChecker(db, keys);
    const progress = progressLine('Auditing');

    for await (const stored of storedMatches(db, progress.show)) {
      for (const match of stored) {
        const { outcome, problem } = judge(match, keys, crossCheck);
        counts[outcome]++;
        if (!problem) continue;
        progress.clear();
        console.log(printable(`${match.id}: ${problem}`));
      }
    }

    progress.clear();
    const tally = Object.entries(counts).map(([outcome, count]) => `${outcome}: ${count.toLocaleString('en')}`);
    console.log(`Audited (${tally.join(', ')}).`);
    if (counts.unsound > 0) process.exitCode = 1;
    else if (counts['too new'] > 0) process.exitCode = 2;
  });
