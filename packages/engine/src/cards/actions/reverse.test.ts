import { expect, it } from 'vitest';
import { given, KITTEN } from '../../../test/given.ts';

const RULES = { edition: 'original-2025', packs: ['imploding'] };

it('it ends a turn, and play goes the other way round, past the dead', () => {
  const table = given(RULES, { hands: [['reverse'], [], [], []], dead: [3], drawPile: ['skip', KITTEN, KITTEN] });

  expect(table.seat(0).plays('reverse').position).toMatchObject({ turn: 2, owed: 1, direction: -1 });
  expect(table.seat(2).draws().position.turn).toBe(1);
  expect(table.view(null).direction).toBe(-1);
});

it('a second one turns play back, and between two it is a Skip', () => {
  const table = given(RULES, { hands: [['reverse'], []], direction: -1 });

  expect(table.seat(0).plays('reverse').position).toMatchObject({ turn: 1, direction: 1 });
});

it('an attack is not sent back: a seat that owes 2 then owes 1, and its Attack gives 3 to its new neighbour', () => {
  const table = given(RULES, { hands: [[], ['reverse', 'attack'], []], turn: 1, owed: 2 });

  expect(table.seat(1).plays('reverse').position).toMatchObject({ turn: 1, owed: 1, direction: -1 });
  expect(table.seat(1).plays('attack').position).toMatchObject({ turn: 0, owed: 3 });
});

it('after a death, the next seat is the next in the direction of play', () => {
  const table = given(RULES, { hands: [[], [], []], direction: -1 });

  expect(table.seat(0).draws().seat(0).explodes().position.turn).toBe(2);
});

it('a Nope leaves the direction and the turn as they were', () => {
  const table = given(RULES, { hands: [['reverse'], ['nope'], []] });

  expect(table.seat(0).plays('reverse').seat(1).nopes().position).toMatchObject({ turn: 0, direction: 1 });
});
