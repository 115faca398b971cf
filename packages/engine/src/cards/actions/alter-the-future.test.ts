import { expect, it } from 'vitest';
import { given, KITTEN } from '../../../test/given.ts';

const ALTER = 'alter-the-future';
const PILE = ['favor', KITTEN, 'shuffle', 'nope'];
const altering = (drawPile = PILE) =>
  given('party', { hands: [[ALTER], []], drawPile })
    .seat(0)
    .plays(ALTER);
const knownTo = (table, viewer) => table.view(viewer).known.map(({ card }) => card);

it('the player alone sees the top three and puts them in any order, and the turn goes on', () => {
  const table = altering();
  expect([table.position.prompt, knownTo(table, 0)]).toEqual(['alter', PILE.slice(0, 3)]);

  table.seat(0).alters(2, 0, 1);

  expect(table.position).toMatchObject({ turn: 0, prompt: 'turn', drawPile: ['shuffle', 'favor', KITTEN, 'nope'] });
  expect([0, 1, null].map((viewer) => knownTo(table, viewer))).toEqual([['shuffle', 'favor', KITTEN], [], []]);
});

it('nobody learns whether the order changed', () => {
  const [kept, changed] = [altering().seat(0).alters(0, 1, 2), altering().seat(0).alters(1, 2, 0)];

  expect(changed.eventsOf('altered', 1)).toEqual(kept.eventsOf('altered', 1));
  expect(changed.view(1)).toEqual(kept.view(1));
});

it('whoever knew the top three no longer does', () => {
  const table = given('party', { hands: [['see-the-future', 'skip'], [ALTER]], drawPile: PILE });

  table.seat(0).plays('see-the-future').allPass().seat(0).plays('skip').allPass().seat(1).plays(ALTER);
  table.seat(1).alters(0, 1, 2);

  expect(knownTo(table, 0)).toEqual([]);
});

it.each([
  [PILE, 6],
  [['favor', KITTEN], 2],
  [[KITTEN], 1],
])('with the pile %j, `legal` has %i orders', (drawPile, orders) => {
  expect(altering(drawPile).view(0).legal).toHaveLength(orders);
});

it('an order names each card that was seen once', () => {
  const { tries } = altering().seat(0);

  const refusals = [tries.alters(0, 1), tries.alters(0, 0, 1), tries.alters(1, 2, 3), tries.draws()];

  expect(refusals).toEqual(['bad-order', 'bad-order', 'bad-order', 'wrong-move']);
});

it('the clock keeps the order', () => {
  expect(altering().timeOut().position).toMatchObject({ prompt: 'turn', drawPile: PILE });
});

it('a Nope stops the look as well', () => {
  const table = given('party', { hands: [[ALTER], ['nope']], drawPile: PILE });

  table.seat(0).plays(ALTER).seat(1).nopes();

  expect([table.position.prompt, knownTo(table, 0)]).toEqual(['turn', []]);
});
