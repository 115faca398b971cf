import { beforeEach, expect, it } from 'vitest';
import { Peers } from './peers.ts';

const self = (connected_at) => ({ name: 'self', self: true, connected_at, active_at: 0 });
const peer = (active_at) => ({ name: 'peer', self: false, connected_at: 0, active_at });

let peers;
const silenceAt = (times, seen) => times.map((now) => peers.isAnySilent(seen, now));

beforeEach(() => {
  peers = new Peers();
  peers.isAnySilent([self(0), peer(1000)], 1000);
});

it('a node that is connected but has stopped asking is silent, until its clients have moved', () => {
  expect(silenceAt([2500, 3500, 15_000, 17_000], [self(0), peer(1000)])).toEqual([false, true, true, false]);
});

it('a node that has hung up is dead, and holds up no clock', () => {
  expect(silenceAt([2500, 3500], [self(0)])).toEqual([false, false]);
});

it('a node that does not come back after the database has restarted is silent, however long that took', () => {
  expect(silenceAt([60_000, 63_000, 74_000, 76_000], [self(60_000)])).toEqual([false, true, true, false]);
});
