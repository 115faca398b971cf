import { circumstancesOf, DEFAULT_CLOCK } from '@ninelives/events';
import { expect, it } from 'vitest';
import { HOSTS_SEAT_MS, objectionTo, REMOVAL_MS } from './doorkeeper.ts';

const lobby = (players, annotations, more = {}) => ({
  game: {
    status: 'lobby',
    host: 'ann',
    clock: DEFAULT_CLOCK,
    capacity: 3,
    seats: players.map((player) => ({ player })),
    ...more,
  },
  circumstances: circumstancesOf(annotations),
});
const unseated = (player, reason) => ({ type: 'unseated', at: 0, player, reason });
const reserved = { type: 'reserved', players: ['ann', 'bo'], until: 60_000 };

it('keeps a removed guest out for a while', () => {
  const table = lobby([], [unseated('pest', 'removed')]);

  expect(objectionTo('pest', table, REMOVAL_MS - 1)).toBe('removed');
  expect(objectionTo('pest', table, REMOVAL_MS)).toBeNull();
  expect(objectionTo('friend', table, 0)).toBeNull();
});

it('at a table with a day for each move, that while is a day', () => {
  const table = lobby([], [unseated('pest', 'removed')], { clock: { turnMs: 86_400_000 } });

  expect(objectionTo('pest', table, 86_399_999)).toBe('removed');
});

it('holds reserved seats for their players, for a while', () => {
  expect(objectionTo('stranger', lobby([null, 'ann'], [reserved]), 59_999)).toBe('seats-reserved');
  expect(objectionTo('stranger', lobby([null, 'ann'], [reserved]), 60_000)).toBeNull();
  expect(objectionTo('bo', lobby([null, 'ann'], [reserved]), 0)).toBeNull();
});

it('a stranger may have a seat that nobody is awaited for', () => {
  expect(objectionTo('stranger', lobby(['ann'], [reserved]), 0)).toBeNull();
  expect(objectionTo('stranger', lobby([null, 'ann'], [reserved, unseated('bo', 'removed')]), 0)).toBeNull();
});

it('holds the seat of a host who has stepped away, and not that of a guest', () => {
  const without = (player, ...later) => lobby([null, null], [unseated(player, 'gone'), ...later]);

  expect(objectionTo('stranger', without('ann'), HOSTS_SEAT_MS - 1)).toBe('seats-reserved');
  expect(objectionTo('stranger', without('ann'), HOSTS_SEAT_MS)).toBeNull();
  expect(objectionTo('stranger', without('ann', { type: 'reseated', player: 'ann' }), 0)).toBeNull();
  expect(objectionTo('stranger', without('bo'), 0)).toBeNull();
});

it('once the cards are dealt it leaves the answer to the rules, so that latecomers go and watch', () => {
  expect(objectionTo('pest', lobby([], [unseated('pest', 'removed')], { status: 'playing' }), 0)).toBeNull();
});
