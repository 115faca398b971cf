import { nameOfAction } from '@ninelives/engine';
import { type Dispute, lineInEnglish } from '@ninelives/events';
import { LRUCache } from 'lru-cache';
import { readAnnotations } from '../matches/storage/annotations.ts';
import { readOpening } from '../matches/storage/logs.ts';
import type { Database } from '../platform/storage/tables.ts';
import type { DisputeNeeds } from './needs.ts';

const NAMES_KEPT = 2000;

/** An action's name depends only on what was stored up to the disputed event, and on which names are hidden. */
const caches = new WeakMap<Database, LRUCache<string, Dispute['action']>>();

export async function nameDisputedAction(
  { db, names }: DisputeNeeds,
  match: string,
  seq: number,
): Promise<Dispute['action']> {
  const cache = caches.get(db) ?? new LRUCache<string, Dispute['action']>({ max: NAMES_KEPT });
  caches.set(db, cache);
  const key = `${match}/${seq}/${names.version}`;
  const known = cache.get(key);
  if (known) return known;

  const events = names.overLog(await readOpening(db, match, seq));
  const { from, line } = nameOfAction(events, seq, await readAnnotations(db, match));
  const action = { from, line, sentence: lineInEnglish(line) };
  cache.set(key, action);
  return action;
}
