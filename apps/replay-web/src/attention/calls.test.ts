import { expect, it } from 'vitest';
import { callsOf } from './calls.ts';

const match = (changes) => ({ id: 'm', room: null, status: 'playing', others: [], prompt: null, ...changes });
const calls = (matches, known = {}, news = {}) =>
  callsOf(
    { matches, tournaments: [], rulings: [], disputes: [], acts: [], ...news },
    { familiar: new Set(), shown: null, casesRead: {}, actsReadUpTo: 0, ...known },
  ).map(({ kind, href }) => `${kind} ${href}`);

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

  expect(calls([late], {}, { tournaments })).toEqual(['table /matches/m', 'check-in /t/t-true']);
});

it('says nothing of the match on the screen, and keeps a ruling for later', () => {
  const rulings = [
    { dispute: 'new', at: 9 },
    { dispute: 'read', at: 5 },
  ];

  expect(calls([match({ prompt: { id: 3 } })], { shown: 'm' }, { rulings })).toEqual([]);
  expect(calls([], { shown: 'a replay', casesRead: { read: 5 } }, { rulings })).toEqual(['ruling /disputes/new']);
});

it('tells of an older dispute although a newer one has been read, and again of one that has a new reply', () => {
  const disputes = [
    { dispute: 'read', type: 'reply', at: 9 },
    { dispute: 'read', type: 'opened', at: 7 },
    { dispute: 'old', type: 'opened', at: 5 },
  ];

  expect(calls([], { casesRead: { read: 7 } }, { disputes })).toEqual(['reply /disputes/read', 'opened /disputes/old']);
});

it('tells of a moderator’s act even at the table, once', () => {
  const acts = [9, 5].map((at) => ({ number: at, at }));

  expect(calls([match()], { shown: 'm', actsReadUpTo: 5 }, { acts })).toEqual(['act /moderation']);
});

it('does not announce a suspension or a mute that a later act has lifted or replaced', () => {
  const acts = ['suspend', 'mute', 'end-match', 'unsuspend', 'mute']
    .map((type, index) => ({ type, number: index + 1, at: index + 1 }))
    .reverse();
  const attention = { matches: [], tournaments: [], rulings: [], disputes: [], acts };

  const told = callsOf(attention, { familiar: new Set(), shown: null, casesRead: {}, actsReadUpTo: 0 });

  expect(told.map(({ act }) => act.number)).toEqual([3, 4, 5]);
});
