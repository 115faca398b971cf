import { describe, expect, it } from 'vitest';
import { given, KITTEN } from '../../test/given.ts';

describe('a Grave Robber', () => {
  const hands = [['grave-robber'], ['attack'], ['skip', 'nope'], [], ['favor']];

  it.each(['zombie', 'zombie-en'])(
    'takes a card from each dead hand into the pile, then shuffles, in %s',
    (edition) => {
      const table = given(edition, { hands, dead: [2, 3, 4] })
        .seat(0)
        .plays('grave-robber')
        .allPass();
      expect(table.position).toMatchObject({ prompt: 'give', asked: [2, 4] });

      expect(table.seat(4).gives('favor').position.drawPile).toEqual([KITTEN, 'favor']);
      expect(table.eventsOf('shuffled')).toEqual([]);

      const { position } = table.seat(2).gives('skip');
      expect(table.eventsOf('shuffled')).toHaveLength(1);
      expect(position.drawPile.toSorted()).toEqual([KITTEN, 'favor', 'skip']);
      expect(position).toMatchObject({ hands: [[], ['attack'], ['nope'], [], []], prompt: 'turn', turn: 0 });
    },
  );

  it('shuffles even if no card was given', () => {
    const table = given('zombie', { hands, dead: [3] })
      .seat(0)
      .plays('grave-robber')
      .allPass();

    expect(table.eventsOf('shuffled')).toHaveLength(1);
    expect(table.position.prompt).toBe('turn');
  });

  it('needs a dead seat, and takes no target', () => {
    expect(given('zombie', { hands }).seat(0).tries.plays('grave-robber')).toBe('needs-dead-seat');
    expect(
      given('zombie', { hands, dead: [2] })
        .seat(0)
        .tries.plays('grave-robber', { target: 2 }),
    ).toBe('unused-field');
  });
});
