import { describe, expect, it } from 'vitest';
import { given, KITTEN } from '../../test/given.ts';

const drawPile = [KITTEN, 'skip', 'favor', KITTEN];
const drawn = (edition, hand, position = {}) =>
  given(edition, { hands: [hand, ['nope'], []], drawPile, ...position })
    .seat(0)
    .draws();

describe('a drawn kitten', () => {
  it.each([[['defuse']], [[]]])('is shown to all, and opens the same prompt for the hand %j', (hand) => {
    const table = drawn('original', hand);

    expect(table.eventsOf('drew', null)).toEqual([
      { seq: 7, at: 0, type: 'drew', seat: 0, card: KITTEN, by: 'player' },
    ]);
    expect(table.position).toMatchObject({ hands: [hand, ['nope'], []], prompt: 'kitten', asked: [0] });
  });

  it('cannot be drawn past, skipped, or defused with no Defuse', () => {
    const { tries } = drawn('original', ['skip']).seat(0);

    expect([tries.draws(), tries.plays('skip'), tries.defuses()]).toEqual([
      'wrong-move',
      'wrong-move',
      'card-not-held',
    ]);
  });
});

describe('a Defuse', () => {
  it('is discarded, and the hiding follows with no window', () => {
    const table = drawn('original', ['defuse']).seat(0).defuses();

    expect(table.latest[0]).toEqual({
      ...{ seq: 9, at: 0, type: 'defused', seat: 0, card: 'defuse' },
      ...{ by: 'player', move: { type: 'defuse' } },
    });
    expect(table.position).toMatchObject({ discard: ['defuse'], prompt: 'hide', asked: [0] });
  });

  it.each([
    [0, [KITTEN, 'skip', 'favor', KITTEN]],
    [1, ['skip', KITTEN, 'favor', KITTEN]],
    [3, ['skip', 'favor', KITTEN, KITTEN]],
  ])('hides the kitten under %i cards', (above, pile) => {
    const { position } = drawn('original', ['defuse']).seat(0).defuses().seat(0).hides(above);

    expect(position).toMatchObject({ drawPile: pile, turn: 1, prompt: 'turn' });
  });

  it('hides one kitten, and no deeper than the bottom', () => {
    const { tries } = drawn('original', ['defuse']).seat(0).defuses().seat(0);

    expect([tries.hides(4), tries.hides(-1), tries.hides(0.5), tries.hides(0, 0)]).toEqual(
      Array(4).fill('bad-position'),
    );
  });

  it('ends one owed turn, not all of them', () => {
    const { position } = drawn('original', ['defuse'], { owed: 2 }).seat(0).defuses().seat(0).hides(0);

    expect(position).toMatchObject({ turn: 0, owed: 1, attacked: true });
  });

  it('revives nobody', () => {
    const table = drawn('original-2025', ['defuse'], { drawPile: [KITTEN], dead: [2] });

    expect(table.seat(0).tries.defuses({ revive: 2 })).toBe('unused-field');
    expect(table.seat(0).defuses().position.dead).toEqual([2]);
  });
});

describe('exploding', () => {
  it('in original discards the hand, in name order, and then the kitten', () => {
    const { position } = drawn('original', ['skip', 'defuse', 'attack']).seat(0).explodes();

    expect(position).toMatchObject({ hands: [[], ['nope'], []], discard: ['attack', 'defuse', 'skip', KITTEN] });
  });

  it.each([
    ['original-2025', 'defuse'],
    ['zombie', 'zombie-kitten'],
    ['zombie-en', 'zombie-kitten'],
  ])('in %s may be chosen with a %s in hand, which is kept unseen', (edition, saver) => {
    const table = drawn(edition, [saver]).seat(0).explodes();

    expect(table.position).toMatchObject({ hands: [[saver], ['nope'], []], discard: [], dead: [0], turn: 1 });
    expect(table.view(1).seats[0]).toMatchObject({ alive: false, cards: 1, known: [] });
  });

  it('voids the owed turns', () => {
    const { position } = drawn('zombie', [], { owed: 4 }).seat(0).explodes();

    expect(position).toMatchObject({ turn: 1, owed: 1, attacked: false, winner: null });
  });

  it('leaves the last living seat the winner at once', () => {
    const table = drawn('zombie', [], { drawPile: [KITTEN], dead: [1] })
      .seat(0)
      .explodes();

    expect(table.latest.at(-1)).toMatchObject({ type: 'won', seat: 2 });
    expect(table.position).toMatchObject({ dead: [0, 1], winner: 2, prompt: null, asked: [] });
    expect(table.seat(2).tries.draws()).toBe('match-over');
  });
});
