import { resultsOf } from '../../community/ratings/results.ts';
import { parseLine } from '../../matches/storage/logs.ts';
import { readStored, type StoredMatch } from '../../matches/storage/stored-matches.ts';
import type { Database } from '../../platform/storage/tables.ts';
import { findOldMatches, type OldMatch } from '../../retention/pruning.ts';
import { type CrossCheck, crossChecker } from '../audit/cross-check.ts';
import { judge } from '../audit/judge.ts';

export const MATCHES_AT_ONCE = 25;

export interface Plan {
  doomed: (OldMatch & { bytes: number })[];
  /** How many old matches stay, by reason. */
  kept: Map<string, number>;
}

/** Deleting a log that fails the audit would destroy the evidence. And the log, not a list, says what is rated. */
function reasonInLog(match: StoredMatch, keys: readonly string[], crossCheck: CrossCheck): string | null {
  const { outcome } = judge(match, keys, crossCheck);
  if (outcome === 'too new') return 'from a newer release';
  if (outcome !== 'sound') return 'unsound (see `ninelives audit`)';
  const events = match.lines.map(parseLine);
  const annotations = match.annotations.map((line) => JSON.parse(line));
  const isFinished = events.some(({ type }) => type === 'won');
  return isFinished && resultsOf(events, annotations).some(({ rated }) => rated) ? 'rated' : null;
}

/** What pruning would do to the matches that ended before `time`. It changes nothing. */
export async function planPruning(
  db: Database,
  time: number,
  keys: readonly string[],
  progress: (done: number) => void,
): Promise<Plan> {
  const plan: Plan = { doomed: [], kept: new Map() };
  const keep = (reason: string) => plan.kept.set(reason, (plan.kept.get(reason) ?? 0) + 1);
  const old = await findOldMatches(db, time);
  for (const { kept } of old) if (kept) keep(kept);

  const candidates = old.filter(({ kept }) => kept === null);
  const crossCheck = await crossChecker(db, keys);
  for (let start = 0; start < candidates.length; start += MATCHES_AT_ONCE) {
    const batch = new Map(candidates.slice(start, start + MATCHES_AT_ONCE).map((match) => [match.id, match]));
    for (const stored of await readStored(db, [...batch.keys()])) {
      const [listed, reason] = [batch.get(stored.id), reasonInLog(stored, keys, crossCheck)];
      if (reason) keep(reason);
      else if (listed) plan.doomed.push({ ...listed, bytes: Buffer.byteLength(stored.lines.join('\n')) });
    }
    progress((start + batch.size) / candidates.length);
  }
  return plan;
}
