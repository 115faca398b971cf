import { describe, expect, it } from 'vitest';
import { given } from '../../../../../packages/engine/test/given.ts';
import { mayCombine, mayPick, pickAfter } from './picking.ts';

const holding = (edition, hand, rest = {}) => given(edition, { hands: [hand, ['nope']], ...rest }).game;
const tapping = (game, taps, isCombining = false) =>
  taps.reduce((picked, card) => pickAfter(game, 0, picked, card, isCombining), []);

const FIVE = ['see-the-future', 'attack', 'nope', 'defuse', 'tacocat'];

describe('tapping cards', () => {
  it('another card is a change of mind, even where the two could be part of a combo', () => {
    expect(tapping(holding('original', FIVE), ['see-the-future', 'attack'])).toEqual(['attack']);
    expect(tapping(holding('zombie', ['zombie-kitten', 'clone']), ['zombie-kitten', 'clone'])).toEqual(['clone']);
  });

  it('different cards gather once the player asks to combine, which is offered only where it helps', () => {
    expect(tapping(holding('original', FIVE), FIVE, true)).toEqual(FIVE);
    expect(mayCombine(holding('original', FIVE), 0, ['attack'])).toBe(true);
    expect(mayCombine(holding('zombie', ['skip', 'clone']), 0, ['skip'])).toBe(true);
    expect(mayCombine(holding('original-2025', FIVE), 0, ['attack'])).toBe(false);
  });

  it('a stack gives up to three cards, and then takes them back', () => {
    const game = holding('original', Array(4).fill('tacocat'));

    expect([1, 2, 3, 4].map((taps) => tapping(game, Array(taps).fill('tacocat')).length)).toEqual([1, 2, 3, 0]);
  });

  it('a Feral joins a cat unasked, and another cat does not', () => {
    const game = holding('party', ['feral-cat', 'tacocat', 'beard-cat']);

    expect(tapping(game, ['tacocat', 'feral-cat'])).toEqual(['tacocat', 'feral-cat']);
    expect(tapping(game, ['tacocat', 'beard-cat'])).toEqual(['beard-cat']);
  });

  it('out of turn only a Now card is picked, and one at a time', () => {
    const game = holding('zombie', ['skip', 'shuffle-now', 'shuffle-now'], { turn: 1 });

    expect([mayPick(game, 0, 'skip'), mayPick(game, 0, 'shuffle-now')]).toEqual([false, true]);
    expect(tapping(game, ['shuffle-now', 'shuffle-now'])).toEqual([]);
  });
});
