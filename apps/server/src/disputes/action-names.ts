import { nameOfAction } from '@ninelives/engine';
import { type Dispute, lineInEnglish } from '@ninelives/events';
import { LRUCache } from 'lru-cache';
import { readAnnotations } from '../matches/storage/annotations.ts';
import { parseLine } from '../matches/storage/logs.ts';
import type { Database } from '../platform/storage/tables.ts';

const NAMES_KEPT = 2000;

/** An action's name depends only on what was stored up to the disputed event, which never changes. */
const names = new WeakMap<Database, LRUCache<string, Dispute['action']>>();

export async function nameDisputedAction(db: Database, match: string, seq: number): Promise<Dispute['action']> {
  const cache = names.get(db) ?? new LRUCache<string, Dispute['action']>({ max: NAMES_KEPT });
  names.set(db, cache);
  const known = cache.get(`${match}/${seq}`);
  if (known) return known;

  const past = db.selectFrom('events').select('body').where('match_id', '=', match).where('seq', '<=', seq);
  const events = (await past.orderBy('seq').execute()).map(({ body }) => parseLine(body));
  const { from, line } = nameOfAction(events, seq, await readAnnotations(db, match));
  const action = { from, line, sentence: lineInEnglish(line) };
  cache.set(`${match}/${seq}`, action);
  return action;
}
