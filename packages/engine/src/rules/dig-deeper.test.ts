import { describe, expect, it } from 'vitest';
import { given, KITTEN } from '../../test/given.ts';

const digging = (drawPile, owed = 1) =>
  given('zombie', { hands: [['dig-deeper'], []], drawPile, owed })
    .seat(0)
    .plays('dig-deeper');

describe('Dig Deeper', () => {
  it('shows the player alone the top card, and waits for its choice', () => {
    const table = digging(['skip', 'favor', KITTEN]);

    expect(table.position).toMatchObject({ prompt: 'dig', asked: [0] });
    expect(table.view(0).known).toEqual([{ index: 0, card: 'skip' }]);
    expect(table.view(1).known).toEqual([]);
    expect(table.seat(0).tries.draws()).toBe('wrong-move');
  });

  it("draws the top card if it is kept, as the turn's draw", () => {
    const { position } = digging(['skip', 'favor', KITTEN]).seat(0).keeps();

    expect(position).toMatchObject({ hands: [['skip'], []], drawPile: ['favor', KITTEN], turn: 1 });
  });

  it('otherwise draws the second card and leaves the first on top', () => {
    const { position } = digging([KITTEN, 'favor', 'skip']).seat(0).digsOn();

    expect(position).toMatchObject({ hands: [['favor'], []], drawPile: [KITTEN, 'skip'], turn: 1 });
  });

  it('ends one owed turn', () => {
    expect(digging(['skip', KITTEN], 3).seat(0).keeps().position).toMatchObject({ turn: 0, owed: 2 });
  });

  it('can turn up a kitten either way', () => {
    expect(digging([KITTEN, 'skip']).seat(0).keeps().position).toMatchObject({ prompt: 'kitten', drawPile: ['skip'] });
    expect(digging(['skip', KITTEN]).seat(0).digsOn().position).toMatchObject({ prompt: 'kitten', drawPile: ['skip'] });
  });

  it('does not tell the others which card was drawn', () => {
    const drawPile = ['skip', 'favor', KITTEN];

    expect(digging(drawPile).seat(0).keeps().eventsOf('drew', 1)).toEqual(
      digging(drawPile).seat(0).digsOn().eventsOf('drew', 1),
    );
  });

  it('needs two cards in the pile', () => {
    expect(
      given('zombie', { hands: [['dig-deeper'], []] })
        .seat(0)
        .tries.plays('dig-deeper'),
    ).toBe('pile-too-small');
  });
});
