import { expect, it } from 'vitest';
import { Peers } from './peers.ts';

/** The seconds at which a node that looks at these times takes a peer, last seen at `seenAt`, for silent. */
async function silentAt(seconds, { seenAt = 1, isOnBus, wasOnBus = true }) {
  const peers = new Peers(async () => isOnBus);
  const silent = [];
  for (const second of seconds) {
    const peer = { id: 'peer', seen_at: Math.min(seenAt, second) * 1000, is_on_bus: wasOnBus };
    if (await peers.isAnySilent([peer], second * 1000)) silent.push(second);
  }
  return silent;
}
const range = (first, last) => Array.from({ length: last - first + 1 }, (_, index) => first + index);

it('a node that goes on writing is never silent', async () => {
  expect(await silentAt(range(0, 30), { seenAt: 30, isOnBus: true })).toEqual([]);
});

it('a node that is on the bus but has stopped writing is silent, until its clients have moved', async () => {
  expect(await silentAt(range(0, 30), { isOnBus: true })).toEqual(range(4, 16));
});

it('a node that has hung up on the bus is dead, and holds up no clock', async () => {
  expect(await silentAt(range(0, 30), { isOnBus: false })).toEqual([]);
});

it('a node that had lost the bus before it stopped writing may be frozen', async () => {
  expect(await silentAt(range(0, 30), { isOnBus: false, wasOnBus: false })).toEqual(range(4, 16));
});

it('with no bus to ask, a node that has stopped writing may be frozen', async () => {
  expect(await silentAt(range(0, 30), { isOnBus: null })).toEqual(range(4, 16));
});

it('a restarted node with no bus does not wait for its former self', async () => {
  expect(await silentAt(range(2, 30), { isOnBus: null })).toEqual([]);
});

it('a node that does not come back after the database has restarted is silent, however long that took', async () => {
  expect(await silentAt([0, 1, ...range(60, 90)], { isOnBus: true })).toEqual(range(63, 75));
});

it('an outage does not bring back a node that was long gone', async () => {
  expect(await silentAt([...range(0, 20), ...range(60, 90)], { isOnBus: null })).toEqual(range(4, 16));
});
