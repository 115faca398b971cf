import { describe, expect, it } from 'vitest';
import { given, KITTEN } from '../../test/given.ts';

const hands = [['zombie-kitten'], ['favor'], [], []];
const drawn = (dead) => {
  const drawPile = [KITTEN, 'skip', 'attack', ...Array(2 - dead.length).fill(KITTEN)];
  return given('zombie', { hands, drawPile, dead }).seat(0).draws();
};

describe('a Zombie Kitten', () => {
  it('with nobody dead is a Defuse', () => {
    const table = drawn([]);

    expect(table.seat(0).tries.defuses({ revive: 1 })).toBe('unused-field');
    table.seat(0).defuses().allPass().seat(0).hides(1);

    expect(table.position).toMatchObject({ drawPile: ['skip', KITTEN, 'attack', KITTEN, KITTEN], turn: 1 });
  });

  it.each([undefined, 0, 3, 4])('must revive a dead seat, which %s is not', (revive) => {
    expect(drawn([1, 2]).seat(0).tries.defuses({ revive })).toBe('bad-revival');
  });

  it('revives exactly one seat at once, with its hand', () => {
    const table = drawn([1, 2]).seat(0).defuses({ revive: 1 });

    expect(table.latest.slice(0, 2)).toEqual([
      {
        seq: 10,
        at: 0,
        type: 'defused',
        seat: 0,
        card: 'zombie-kitten',
        by: 'player',
        move: { type: 'defuse', revive: 1 },
      },
      { seq: 11, at: 0, type: 'revived', seat: 1, reviver: 0 },
    ]);
    expect(table.position).toMatchObject({ dead: [2], hands: [[], ['favor'], [], []], discard: ['zombie-kitten'] });
  });

  it('gives the revived seat its old place in the order', () => {
    const table = drawn([1, 2]).seat(0).defuses({ revive: 2 }).seat(0).hides(0, 0);

    expect(table.position).toMatchObject({ turn: 2, owed: 1 });
  });

  it.each([
    [0, 3, [KITTEN, 'skip', 'attack', KITTEN]],
    [1, 0, [KITTEN, 'skip', KITTEN, 'attack']],
    [2, 1, ['skip', KITTEN, 'attack', KITTEN]],
  ])('hides two kittens one after the other, under %i and then %i cards', (first, second, drawPile) => {
    const table = drawn([1, 2]).seat(0).defuses({ revive: 2 });

    expect(table.seat(0).hides(first, second).position.drawPile).toEqual(drawPile);
  });

  it('needs a place for both kittens, each within the pile as it then is', () => {
    const { tries } = drawn([1, 2]).seat(0).defuses({ revive: 2 }).seat(0);

    expect([tries.hides(0), tries.hides(3, 0), tries.hides(0, 4)]).toEqual(Array(3).fill('bad-position'));
  });
});
