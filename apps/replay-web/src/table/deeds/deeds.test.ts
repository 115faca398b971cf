import { KITTEN } from '@ninelives/events';
import { describe, expect, it } from 'vitest';
import { given } from '../../../../../packages/engine/test/given.ts';
import { deedsOf } from './deeds.ts';

const arrows = (table) => deedsOf(table.events).map(({ card, from, to }) => [card, from, to]);

describe('who did what to whom', () => {
  it('each Nope points at the player before it, and an Attack that lands at its victim', () => {
    const table = given('original', { hands: [['attack', 'nope'], [], ['nope']] });

    table.seat(0).plays('attack').seat(2).nopes().seat(0).nopes();

    expect(arrows(table)).toEqual([
      ['attack', 0, 1],
      ['nope', 2, 0],
      ['nope', 0, 2],
    ]);
  });

  it('a Skip that ends one of two owed turns points at nobody', () => {
    const table = given('original', { hands: [['skip'], []], owed: 2 });

    expect(arrows(table.seat(0).plays('skip'))).toEqual([['skip', 0, null]]);
  });

  it('a Zombie Kitten points at the seat that it revives', () => {
    const table = given('zombie', { hands: [['zombie-kitten'], [], []], dead: [2], drawPile: [KITTEN] });

    table.seat(0).draws().seat(0).defuses({ revive: 2 });

    expect(arrows(table)).toEqual([['zombie-kitten', 0, 2]]);
  });
});
