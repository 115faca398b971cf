import { describe, expect, it } from 'vitest';
import { given } from '../../../../../packages/engine/test/given.ts';
import { goTogether, planPlay, usableCards } from './plan.ts';

const FIVE = ['skip', 'attack', 'nope', 'defuse', 'tacocat'];
const holding = (edition, hand, rest = {}) => given(edition, { hands: [hand, ['nope'], []], ...rest }).game;

describe('picking cards', () => {
  it('different cards gather only where five different ones could be played', () => {
    expect(goTogether(holding('original', FIVE), 0, ['skip', 'attack'])).toBe(true);
    expect(goTogether(holding('original', FIVE.slice(0, 4)), 0, ['skip', 'attack'])).toBe(false);
    expect(goTogether(holding('original-2025', FIVE), 0, ['skip', 'attack'])).toBe(false);
  });

  it('a Clone goes with any card, but not with two kinds', () => {
    const game = holding('zombie', ['clone', 'skip', 'attack']);
    expect(goTogether(game, 0, ['skip', 'clone'])).toBe(true);
    expect(goTogether(game, 0, ['skip', 'clone', 'attack'])).toBe(false);
  });

  it('only seats that may be targeted are offered', () => {
    const { plays } = planPlay(holding('original', ['favor']), 0, ['favor']);
    expect(plays).toEqual([{ type: 'play', cards: ['favor'], target: 1 }]);
  });

  it('a card is refused for what it needs before it is refused for its target', () => {
    expect(planPlay(holding('zombie', ['feed-the-dead']), 0, ['feed-the-dead'])).toEqual({
      refused: 'needs-dead-seat',
    });
  });

  it('out of turn only Now cards are usable', () => {
    expect([...usableCards(holding('zombie', ['skip', 'shuffle-now'], { turn: 1 }), 0)]).toEqual(['shuffle-now']);
  });
});
