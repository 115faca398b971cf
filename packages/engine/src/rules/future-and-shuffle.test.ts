import { describe, expect, it } from 'vitest';
import { given, KITTEN } from '../../test/given.ts';

const drawPile = ['skip', 'favor', KITTEN, 'attack', 'nope', 'defuse', 'tacocat', 'beard-cat'];

describe('See the Future', () => {
  it('shows the player alone the top three cards, and their order stays', () => {
    const table = given('original', { hands: [['see-the-future'], []], drawPile });

    table.seat(0).plays('see-the-future');

    expect(table.view(0).known.map(({ card }) => card)).toEqual(['skip', 'favor', KITTEN]);
    expect(table.view(1).known).toEqual([]);
    expect(table.view(null).known).toEqual([]);
    expect(table.position).toMatchObject({ drawPile, turn: 0, prompt: 'turn' });
  });

  it('shows as many as there are', () => {
    const table = given('original', { hands: [['see-the-future'], []], drawPile: ['skip', KITTEN] });

    expect(table.seat(0).plays('see-the-future').eventsOf('foresaw', 0)).toMatchObject([{ cards: ['skip', KITTEN] }]);
  });

  it('shows nothing when it is Noped', () => {
    const table = given('original', { hands: [['see-the-future'], ['nope']], drawPile });

    expect(table.seat(0).plays('see-the-future').seat(1).nopes().view(0).known).toEqual([]);
  });
});

describe('a Shuffle', () => {
  const shuffle = (seed) =>
    given('original', { hands: [['shuffle'], []], drawPile, seed })
      .seat(0)
      .plays('shuffle');

  it('reorders the pile, and the turn goes on', () => {
    const { position } = shuffle('a');

    expect(position.drawPile).not.toEqual(drawPile);
    expect(position.drawPile.toSorted()).toEqual(drawPile.toSorted());
    expect(position).toMatchObject({ turn: 0, owed: 1 });
  });

  it('follows the seed', () => {
    expect(shuffle('a').position).toEqual(shuffle('a').position);
    expect(shuffle('a').position).not.toEqual(shuffle('b').position);
  });

  it('is not open to another seat', () => {
    expect(
      given('original', { hands: [[], ['shuffle']] })
        .seat(1)
        .tries.plays('shuffle'),
    ).toBe('not-asked');
  });
});
