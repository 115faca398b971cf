import { expect, it } from 'vitest';
import { callsOf } from './calls.ts';

const match = (changes) => ({ id: 'm', room: null, status: 'playing', others: [], prompt: null, ...changes });
const calls = (matches, known = {}, rulings = [], tournaments = []) =>
  callsOf({ matches, rulings, tournaments }, { familiar: new Set(), shown: null, rulingsReadUpTo: 0, ...known }).map(
    ({ kind, href }) => `${kind} ${href}`,
  );

it('calls a player to a match that has begun, in its room if it has one', () => {
  expect(calls([match(), match({ id: 'n', room: 'r' })])).toEqual(['begun /matches/m', 'begun /r/r']);
});

it('calls to a match that the player knows of only when it is their move', () => {
  const familiar = new Set(['m']);

  expect([calls([match()], { familiar }), calls([match({ prompt: { id: 3 } })], { familiar })]).toEqual([
    [],
    ['move /matches/m'],
  ]);
});

it.each([{ paused: true }, { away: true }, { status: 'lobby' }])('does not call to a match with %o', (changes) => {
  expect(calls([match({ prompt: { id: 3 }, ...changes })])).toEqual([]);
});

it('calls to a tournament’s table even when a bot has taken over, and then to check in', () => {
  const late = match({ away: true, tournament: { round: 2, table: 3, final: false } });
  const tournaments = [true, false].map((checkIn) => ({ id: `t-${checkIn}`, checkIn, settings: {} }));

  expect(calls([late], {}, [], tournaments)).toEqual(['table /matches/m', 'check-in /t/t-true']);
});

it('says nothing of the match on the screen, and keeps a ruling for later', () => {
  const rulings = [
    { dispute: 'new', at: 9 },
    { dispute: 'read', at: 5 },
  ];

  expect(calls([match({ prompt: { id: 3 } })], { shown: 'm' }, rulings)).toEqual([]);
  expect(calls([], { rulingsReadUpTo: 5 }, rulings)).toEqual(['ruling /disputes/new']);
});
