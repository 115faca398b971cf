import { READY_MADE } from '@ninelives/engine';
import { EDITION_IDS } from '@ninelives/events';
import { expect, it } from 'vitest';
import { BOX_IDS } from '../../editions/boxes.ts';
import { draftOf, settingsOf } from './table-draft.ts';
import { planFor } from './wishes.ts';

const plan = (wishes) => planFor({ seats: 4, box: 'original', imploding: false, houseRules: {}, ...wishes });

it('offers the boxes that fit the number of players', () => {
  expect([5, 6, 7, 10].map((seats) => plan({ seats }).boxes)).toEqual([
    EDITION_IDS,
    ['original-2025', 'party', 'zombie-for-ten'],
    ['party', 'zombie-for-ten'],
    ['party', 'zombie-for-ten'],
  ]);
});

it('always comes to a table that can be played, until house rules are chosen', () => {
  for (const seats of [2, 3, 4, 5, 6, 7, 8, 9, 10]) {
    for (const wishes of BOX_IDS.flatMap((box) => [true, false].map((imploding) => ({ seats, box, imploding })))) {
      const { boxes, box, problem } = plan(wishes);

      expect([boxes.includes(box), problem]).toEqual([true, null]);
    }
  }
});

it('takes the nearest box for a table that has outgrown its own', () => {
  expect(plan({ seats: 8 }).choice).toEqual({ edition: 'party' });
  expect(plan({ seats: 8, box: 'zombie' }).choice).toEqual(READY_MADE['zombie-for-ten']);
});

it('adds the pack where a sixth seat needs it, and leaves it out of a box that it does not go with', () => {
  expect(plan({ seats: 6, box: 'original-2025' })).toMatchObject({ pack: 'needed', choice: { packs: ['imploding'] } });
  expect(plan({ imploding: true }).choice).toEqual({ edition: 'original' });
});

it('asks for no house rule that the box has already, so that the match stays rated', () => {
  expect(plan({ houseRules: { attacksStack: false, handSize: 7 } }).choice).toEqual({ edition: 'original' });
});

it("lays the host's counts over those of a ready-made set", () => {
  const { deck } = plan({ seats: 9, box: 'zombie-for-ten', houseRules: { deck: { nope: 0 } } }).choice.houseRules;

  expect(deck).toMatchObject({ nope: 0, tacocat: 4, clone: 3 });
});

it('opens every box to ten with a deck of their own, and says how many cards are short', () => {
  expect(plan({ seats: 10, houseRules: { deck: {} } })).toMatchObject({
    box: 'original',
    problem: { code: 'too-few-cards', needed: 70, available: 46 },
  });
});

it('a form that is opened on a table gives that table back', () => {
  const rest = { visibility: 'unlisted', clock: { turnMs: 15_000, nopeMs: 2000 } };
  const tables = [
    { ...READY_MADE['zombie-for-ten'], seats: 9 },
    { ...READY_MADE['zombie-for-ten'], seats: 3 },
    { edition: 'party', packs: ['imploding'], houseRules: { handSize: 3, deck: { nope: 0 } }, seats: 10 },
  ].map((table) => ({ ...table, ...rest }));

  expect(tables.map((table) => settingsOf(draftOf(table)))).toEqual(tables);
  expect(tables.map((table) => draftOf(table).wishes.box)).toEqual(['zombie-for-ten', 'zombie', 'party']);
});
