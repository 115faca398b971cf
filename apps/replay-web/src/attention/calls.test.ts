import { expect, it } from 'vitest';
import { callsOf } from './calls.ts';

const match = (changes) => ({ id: 'm', room: null, status: 'playing', others: [], prompt: null, ...changes });
const calls = (matches, known = {}, rulings = []) =>
  callsOf({ matches, rulings }, { familiar: new Set(), shown: null, rulingsReadUpTo: 0, ...known }).map(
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

it('says nothing of the match on the screen, and keeps a ruling for later', () => {
  const rulings = [
    { dispute: 'new', at: 9 },
    { dispute: 'read', at: 5 },
  ];

  expect(calls([match({ prompt: { id: 3 } })], { shown: 'm' }, rulings)).toEqual([]);
  expect(calls([], { rulingsReadUpTo: 5 }, rulings)).toEqual(['ruling /disputes/new']);
});
