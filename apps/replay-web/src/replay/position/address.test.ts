import { expect, it } from 'vitest';
import { momentIn, searchFor } from './address.ts';

it.each(['spectator', 0, 4])('an address keeps the step and the perspective %s', (perspective) => {
  expect(momentIn(searchFor(12, perspective))).toEqual({ at: 12, perspective });
});

it('an address with every card face up names no seat', () => {
  expect(searchFor(12, 'all')).toBe('at=12');
});

it.each(['', 'at=&seat=', 'at=-1&seat=-1', 'at=1.5&seat=one', 'at=NaN&seat=1e0'])('"%s" names no moment', (search) => {
  expect(momentIn(search)).toEqual({});
});
