// The logs that verification is tested on, and the tools of a forger who holds the server's key.
import { createHmac } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { CARDS, chainEvents, chainOf, portableSigner } from '@ninelives/events';

export const SERVER = portableSigner('01'.repeat(32));
export const STRANGER = portableSigner('02'.repeat(32));

export const hmac = (key, prefix, text) => createHmac('sha256', key).update(prefix, 'hex').update(text).digest('hex');

/** Sealed by the first release, and never to be made again: every later one must still verify them. */
export const fixturePath = (edition) => fileURLToPath(new URL(`fixtures/${edition}.jsonl`, import.meta.url));

export const fixtureLog = (edition) => readFileSync(fixturePath(edition), 'utf8').trim().split('\n').map(JSON.parse);

/** Numbers and chains the events afresh, and seals them if they end the match. */
export function sealed(events, signer = SERVER) {
  const [{ match, seed }] = events;
  const bare = events
    .filter(({ type }) => type !== 'sealed')
    .map(({ hash: _, ...event }, at) => ({ ...event, seq: at + 1 }));
  return chainEvents({ match, link: chainOf(seed, hmac), signer }, '', bare);
}

/** The log with some fields of one event changed, chained and signed again. */
export const forged = (log, { seq }, changes) => sealed(log.with(seq - 1, { ...log[seq - 1], ...changes }));

function otherValue(value) {
  if (typeof value === 'number') return value === 0 ? 1 : value - 1;
  if (typeof value === 'boolean') return !value;
  if (CARDS.includes(value)) return value === 'skip' ? 'attack' : 'skip';
  return value ? `${value[0] === '0' ? '1' : '0'}${value.slice(1)}` : 'x';
}

/** Every copy of a JSON value with one innermost part changed, or one list shortened, as `[path, copy]`. */
export function* oneChange(value, path = []) {
  if (value === null || typeof value !== 'object') {
    yield [path, otherValue(value)];
    return;
  }
  if (value.length > 0) yield [path, value.slice(0, -1)];
  for (const [key, part] of Object.entries(value)) {
    for (const [inner, changed] of oneChange(part, [...path, key])) {
      yield [inner, Array.isArray(value) ? value.with(key, changed) : { ...value, [key]: changed }];
    }
  }
}
