import { DEFAULT_CLOCK } from '@ninelives/events';
import { expect, it } from 'vitest';
import { create } from '../rules/creation.ts';
import { viewOf } from '../secrecy/view.ts';
import { fold } from './evolve.ts';

it('tells apart the names of an older log, which may hold the same one twice', () => {
  const table = { edition: 'original', seats: 4, clock: DEFAULT_CLOCK, visibility: 'public', host: null };
  const created = create({ ...table, match: 'm', at: 0, seed: 'ab'.repeat(32) });
  const joins = ['Sam', 'Sam', 'Sa\u200bm'].map((name, seat) => ({
    seq: seat + 2,
    at: 0,
    type: 'joined',
    seat,
    name,
    player: `p${seat}`,
  }));

  const { seats } = viewOf(fold([created, ...joins]), null);

  expect(seats.map(({ name }) => name)).toEqual(['Sam', 'Sam 2', 'Sa\u200bm 3']);
});
