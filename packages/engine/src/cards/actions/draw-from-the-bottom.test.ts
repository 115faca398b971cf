import { expect, it } from 'vitest';
import { given, KITTEN } from '../../../test/given.ts';

const BOTTOM = 'draw-from-the-bottom';

it('the player draws the bottom card unseen, which ends one owed turn', () => {
  const table = given('party', { hands: [[BOTTOM], []], drawPile: [KITTEN, 'skip', 'favor'], owed: 2 });

  table.seat(0).plays(BOTTOM);

  expect(table.position).toMatchObject({ hands: [['favor'], []], drawPile: [KITTEN, 'skip'], turn: 0, owed: 1 });
  expect(table.view(1).seats[0].known).toEqual([]);
});

it('a kitten from the bottom is a kitten like any other', () => {
  const table = given('party', { hands: [[BOTTOM, 'defuse'], []], drawPile: ['skip', KITTEN] });

  expect(table.seat(0).plays(BOTTOM).position.prompt).toBe('kitten');

  table.seat(0).defuses().seat(0).hides(0);
  expect(table.position).toMatchObject({ drawPile: [KITTEN, 'skip'], turn: 1, owed: 1 });
});

it('a Nope leaves the draw still to be made', () => {
  const table = given('party', { hands: [[BOTTOM], ['nope']], drawPile: [KITTEN, 'skip'] });

  table.seat(0).plays(BOTTOM).seat(1).nopes();

  expect(table.position).toMatchObject({ drawPile: [KITTEN, 'skip'], turn: 0, prompt: 'turn' });
});

it('what others know of the top stays known', () => {
  const drawPile = ['skip', KITTEN, 'favor', 'nope'];
  const table = given('party', { hands: [['see-the-future', BOTTOM], []], drawPile });

  table.seat(0).plays('see-the-future').seat(0).plays(BOTTOM);

  expect(table.view(0).known.map(({ card }) => card)).toEqual(drawPile.slice(0, 3));
});
