import { beforeEach, expect, it } from 'vitest';
import { inProcessBus } from '../platform/bus/bus.ts';
import { Doorkeeper, REMOVAL_MS, RESERVATION_MS } from './doorkeeper.ts';

const lobby = (players, more = {}) => ({
  id: 'm',
  status: 'lobby',
  createdAt: 0,
  capacity: 3,
  seats: players.map((player) => ({ player })),
  ...more,
});

let here;
let elsewhere;
beforeEach(() => {
  const subscriptions = new Map();
  [here, elsewhere] = [1, 2].map(() => new Doorkeeper(inProcessBus(subscriptions)));
});

it('every node keeps a removed guest out of that lobby alone, for a while', () => {
  here.keepOut('m', 'pest', 0);

  for (const door of [here, elsewhere]) {
    expect(door.objectionTo('pest', lobby([]), REMOVAL_MS - 1)).toBe('removed');
    expect(door.objectionTo('pest', lobby([]), REMOVAL_MS)).toBeNull();
    expect(door.objectionTo('pest', lobby([], { id: 'other' }), 0)).toBeNull();
    expect(door.objectionTo('friend', lobby([]), 0)).toBeNull();
  }
});

it('every node holds reserved seats for their players, for a while', () => {
  here.reserve(lobby([]), ['ann', 'bo']);

  for (const door of [here, elsewhere]) {
    expect(door.objectionTo('stranger', lobby([null, 'ann']), RESERVATION_MS - 1)).toBe('seats-reserved');
    expect(door.objectionTo('stranger', lobby([null, 'ann']), RESERVATION_MS)).toBeNull();
    expect(door.objectionTo('bo', lobby([null, 'ann']), 0)).toBeNull();
  }
});

it('a stranger may have a seat that nobody is awaited for', () => {
  here.reserve(lobby([]), ['ann', 'bo']);
  expect(here.objectionTo('stranger', lobby(['ann']), 0)).toBeNull();

  here.keepOut('m', 'bo', 0);
  expect(here.objectionTo('stranger', lobby([null, 'ann']), 0)).toBeNull();
});

it('once the cards are dealt it leaves the answer to the rules, so that latecomers go and watch', () => {
  here.keepOut('m', 'pest', 0);

  expect(here.objectionTo('pest', lobby([], { status: 'playing' }), 0)).toBeNull();
});
