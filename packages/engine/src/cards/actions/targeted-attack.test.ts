import { expect, it } from 'vitest';
import { given, KITTEN } from '../../../test/given.ts';

const TARGETED = 'targeted-attack';
const four = (position) =>
  given('party', { hands: [[TARGETED, 'attack'], ['attack'], [TARGETED, 'attack', 'nope'], []], ...position });

it('the target owes two turns, and play goes on from it', () => {
  const table = four({ drawPile: ['skip', 'skip', KITTEN, KITTEN, KITTEN] });

  table.seat(0).plays(TARGETED, { target: 2 }).allPass();
  expect(table.position).toMatchObject({ turn: 2, owed: 2, attacked: true });

  table.seat(2).draws().seat(2).draws();
  expect(table.position).toMatchObject({ turn: 3, owed: 1, attacked: false });
});

it('it stacks with Attack, either way round, and may go back to the attacker', () => {
  const table = four().seat(0).plays('attack').allPass().seat(1).plays('attack').allPass();

  table.seat(2).plays(TARGETED, { target: 0 }).allPass();
  expect(table.position).toMatchObject({ turn: 0, owed: 6 });

  table.seat(0).plays(TARGETED, { target: 2 }).allPass().seat(2).plays('attack').allPass();
  expect(table.position).toMatchObject({ turn: 3, owed: 10 });
});

it('where attacks do not stack, the target owes two', () => {
  const table = given({ edition: 'party', houseRules: { attacksStack: false } }, { hands: [[TARGETED], []], owed: 2 });

  expect(table.seat(0).plays(TARGETED, { target: 1 }).position).toMatchObject({ turn: 1, owed: 2 });
});

it('the target is any other living seat, with or without cards', () => {
  const { tries } = four({ dead: [1] }).seat(0);

  const refusals = [undefined, 0, 1, 2, 3, 4].map((target) => tries.plays(TARGETED, { target }));

  expect(refusals).toEqual(['bad-target', 'bad-target', 'bad-target', null, null, 'bad-target']);
});

it('a Nope leaves the turn where it was', () => {
  const table = four().seat(0).plays(TARGETED, { target: 3 }).seat(2).nopes().allPass();

  expect(table.position).toMatchObject({ turn: 0, owed: 1, attacked: false });
});
