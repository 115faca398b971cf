import { describe, expect, it } from 'vitest';
import { given, KITTEN } from '../../test/given.ts';

const STACKING = ['original-2025', 'zombie', 'zombie-en'];
const twoAttacks = { hands: [['attack'], ['attack'], []], drawPile: ['skip', 'skip', KITTEN, KITTEN] };

describe('an Attack', () => {
  it.each(['original', ...STACKING])('ends the turn with no draw, and the next seat owes two, in %s', (edition) => {
    const table = given(edition, twoAttacks).seat(0).plays('attack').allPass();

    expect(table.position).toMatchObject({ drawPile: twoAttacks.drawPile, turn: 1, owed: 2, attacked: true });
  });

  it('is paid off one draw at a time', () => {
    const table = given('original', twoAttacks).seat(0).plays('attack').allPass();

    expect(table.seat(1).draws().position).toMatchObject({ turn: 1, owed: 1, attacked: true });
    expect(table.seat(1).draws().position).toMatchObject({ turn: 2, owed: 1, attacked: false });
  });

  it('passes over a dead seat', () => {
    const table = given('zombie', { hands: [['attack'], [], []], dead: [1] });

    expect(table.seat(0).plays('attack').position).toMatchObject({ turn: 2, owed: 2 });
  });

  it('answered by an Attack leaves two turns in original', () => {
    const table = given('original', twoAttacks).seat(0).plays('attack').allPass().seat(1).plays('attack');

    expect(table.position).toMatchObject({ turn: 2, owed: 2 });
  });

  it.each(STACKING)('answered at once stacks to four in %s', (edition) => {
    const table = given(edition, twoAttacks).seat(0).plays('attack').allPass().seat(1).plays('attack');

    expect(table.position).toMatchObject({ turn: 2, owed: 4, attacked: true });
  });

  it.each(STACKING)('answered after one draw stacks to three in %s', (edition) => {
    const table = given(edition, twoAttacks).seat(0).plays('attack').allPass();

    expect(table.seat(1).draws().seat(1).plays('attack').position).toMatchObject({ turn: 2, owed: 3 });
  });
});

describe('an Attack of the Dead', () => {
  it.each([
    [[1], 2, 3],
    [[1, 2], 3, 6],
    [[1, 2, 3], 4, 9],
  ])('with seats %j dead makes seat %i owe %i', (dead, turn, owed) => {
    const table = given('zombie', { hands: [['attack-of-the-dead'], [], [], [], []], dead });

    expect(table.seat(0).plays('attack-of-the-dead').position).toMatchObject({ turn, owed, attacked: true });
  });

  it('stacks on the turns still owed', () => {
    const table = given('zombie', { hands: [['attack-of-the-dead'], [], []], dead: [2], owed: 2 });

    expect(table.seat(0).plays('attack-of-the-dead').position).toMatchObject({ turn: 1, owed: 5 });
  });

  it('needs a dead seat', () => {
    const table = given('zombie', { hands: [['attack-of-the-dead'], []] });

    expect(table.seat(0).tries.plays('attack-of-the-dead')).toBe('needs-dead-seat');
  });
});
