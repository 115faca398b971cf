import { expect, it } from 'vitest';
import { eventfulLog } from '../../test/eventful-match.ts';
import { rebuild } from '../../test/second-verifier/rebuild.ts';
import { READY_MADE } from '../editions/packs.ts';

const packs = ['imploding'];
const MIXED = {
  clone: 4,
  'grave-robber': 2,
  'feed-the-dead': 3,
  'dig-deeper': 4,
  clairvoyance: 2,
  'attack-of-the-dead': 2,
};

it.each([
  ['Party for two', { edition: 'party', seats: 2 }],
  ['Party for four', { edition: 'party', seats: 4 }],
  ['Party with Imploding for ten', { edition: 'party', packs, seats: 10 }],
  ['Imploding for two', { edition: 'original-2025', packs, seats: 2 }],
  ['Imploding for six', { edition: 'original-2025', packs, seats: 6 }],
  ['Zombie for ten, with Imploding', { ...READY_MADE['zombie-for-ten'], packs, seats: 7 }],
  [
    'a short deck whose spares come late',
    { edition: 'original', seats: 3, houseRules: { shortDeck: true, spareSavers: 9, handSize: 2 } },
  ],
  [
    'Original with a mixed deck and the pack',
    { edition: 'original', packs, seats: 4, houseRules: { deck: MIXED, attacksStack: true, deadPlay: true } },
  ],
  [
    'Party with every flag turned',
    {
      edition: 'party',
      seats: 3,
      houseRules: {
        attacksStack: false,
        fiveDifferent: true,
        deadPlay: true,
        catCombosOnly: true,
        deck: { ...MIXED, skip: 0 },
      },
    },
  ],
])('a verifier that follows the docs rebuilds %s', (_, table) => {
  const log = eventfulLog({ ...table, seed: 'docs' });

  expect(rebuild(log)).toEqual(log);
});
