// What no log shows by itself: a signer's second history of a match, and a seed that was used for two.

import { type Fault, fault, PROGRAM_ID_PREFIX } from '@ninelives/engine';
import type { EventOf, MatchEvent } from '@ninelives/events';

type Log = readonly MatchEvent[];

/** Enough of a log to compare it with others, so that thousands need not be held whole. */
export interface Outline {
  key: string;
  match: string;
  commitment: string;
  isSimulated: boolean;
  /** Of the last event before the seal. It vouches for the whole history, which may be signed more than once. */
  hash: string;
  /** The start of each event's hash, to find where two histories part. */
  marks: Uint32Array;
}

/** `log` is sound, and sealed with `key`. */
export function outlineOf(log: Log, key: string): Outline {
  const created = log[0] as EventOf<'created'>;
  const history = log.slice(0, -1);
  const isPerson = ({ player, seat }: EventOf<'joined'>) => player !== null && player !== `${PROGRAM_ID_PREFIX}${seat}`;
  const hasPeople = created.host !== null || log.some((event) => event.type === 'joined' && isPerson(event));
  return {
    key,
    match: created.match,
    commitment: created.commitment,
    isSimulated: created.match.startsWith('sim-') && !hasPeople,
    hash: history.at(-1)?.hash ?? '',
    marks: Uint32Array.from(history, ({ hash }) => Number.parseInt(hash.slice(0, 8), 16)),
  };
}

/** What is wrong with one signer's having made both logs. `otherName` says where the other one is. */
function clashOf(one: Outline, other: Outline, otherName: string): Fault | null {
  // `simulate` repeats its seeds and ids on purpose, and no person plays in its matches.
  if (one.isSimulated && other.isSimulated) return null;
  if (one.match === other.match) {
    if (one.hash === other.hash) return null;
    const parting = one.marks.findIndex((mark, index) => mark !== other.marks[index]);
    return fault('two-histories', parting === -1 ? one.marks.length : parting + 1, `the other is in ${otherName}`);
  }
  if (one.commitment !== other.commitment) return null;
  return fault('reused-seed', 1, `the other is ${otherName}`);
}

export interface Outlined {
  name: string;
  outline: Outline;
}

/** Each log that clashes with another. Only logs of one key are compared, since anyone can copy a seed or a match id. */
export function clashesAmong<Item extends Outlined>(logs: readonly Item[]): Map<Item, Fault> {
  const groups = new Map<string, Item[]>();
  for (const log of logs) {
    const { key, match, commitment } = log.outline;
    for (const shared of [`${key} match ${match}`, `${key} seed ${commitment}`]) {
      const group = groups.get(shared) ?? [];
      group.push(log);
      groups.set(shared, group);
    }
  }
  const clashes = new Map<Item, Fault>();
  for (const group of groups.values()) {
    for (const log of group.filter((member) => !clashes.has(member))) {
      const clashWith = (other: Item) => clashOf(log.outline, other.outline, other.name);
      const other = group.find(clashWith);
      const found = other && clashWith(other);
      if (found) clashes.set(log, found);
    }
  }
  return clashes;
}
