import { BOT_LEVELS } from '@ninelives/events';
import { describe, expect, it } from 'vitest';
import { given, KITTEN } from '../../test/given.ts';
import { randomFrom, randomMatch, TABLES } from '../../test/random-match.ts';
import { checkMove } from '../rules/moves.ts';
import { viewOf } from '../secrecy/view.ts';
import { matchOfSeries } from '../simulation/series.ts';
import { playBotMatch } from '../simulation/simulate.ts';
import { statisticsOf } from '../simulation/statistics.ts';
import { botMove } from './bot.ts';

const CATS = ['tacocat', 'beard-cat', 'rainbow-cat', 'cattermelon'].flatMap((cat) => [cat, cat]);
const DEEP_PILE = [...CATS, ...CATS.filter((cat) => cat !== 'tacocat'), KITTEN];

/** Every different move that a bot makes here over many tries. */
function movesOf(level, table, seat = 0) {
  const tries = Array.from({ length: 40 }, (_, seed) => botMove(table.view(seat), level, randomFrom(`${seed}`)));
  return [...new Map(tries.map((move) => [JSON.stringify(move), move])).values()];
}

it.each(TABLES)('every level has a legal move wherever a wild match of $edition for $seats goes', (table) => {
  const random = randomFrom('bots');
  for (const { after } of randomMatch({ ...table, seed: 'bots' })) {
    const views = after.seats.map(viewOf).filter(({ legal }) => legal.length > 0);
    for (const view of views) {
      const refusals = BOT_LEVELS.map((level) => checkMove(after.game, view.seat, botMove(view, level, random)));
      expect(refusals).toEqual([null, null, null]);
    }
  }
});

describe.each(BOT_LEVELS)('the %s bot', (level) => {
  it('saves itself', () => {
    const table = given('original', { hands: [['defuse'], []] })
      .seat(0)
      .draws();

    expect(movesOf(level, table)).toEqual([{ type: 'defuse' }]);
  });

  it('remembers a kitten that it saw, and does not draw it', () => {
    const table = given('original', { hands: [['see-the-future', 'skip'], []], drawPile: DEEP_PILE.toReversed() });

    expect(movesOf(level, table.seat(0).plays('see-the-future'))).toEqual([{ type: 'play', cards: ['skip'] }]);
  });

  it('digs past a kitten', () => {
    const table = given('zombie', { hands: [['dig-deeper'], []], drawPile: [KITTEN, 'skip'] });

    expect(movesOf(level, table.seat(0).plays('dig-deeper'))).toEqual([{ type: 'dig', keep: false }]);
  });

  it('does not give its saver away', () => {
    const table = given('original', { hands: [['favor'], ['defuse', 'tacocat']] });

    expect(movesOf(level, table.seat(0).plays('favor', { target: 1 }).allPass(), 1)).toEqual([
      { type: 'give', card: 'tacocat' },
    ]);
  });
});

describe.each(['medium', 'hard'])('the %s bot', (level) => {
  it('keeps its Skip while the risk is small', () => {
    const table = given('original', { hands: [['defuse', 'skip'], []], drawPile: DEEP_PILE });

    expect(movesOf(level, table)).toEqual([{ type: 'draw' }]);
  });

  it('names the saver with three alike, and Nopes that when it is the target', () => {
    const cats = ['electrocat', 'electrocat', 'electrocat'];
    const table = given('zombie', { hands: [cats, ['zombie-kitten', 'nope', 'skip', 'favor'], [], []] });
    const steal = { type: 'play', cards: cats, name: 'zombie-kitten', target: 1 };

    expect(movesOf(level, table)).toEqual([steal]);
    expect(movesOf(level, table.seat(0).moves(steal), 1)).toEqual([{ type: 'nope' }]);
  });

  it('buys a saver back with its five poorest cards', () => {
    const poor = ['tacocat', 'beard-cat', 'rainbow-cat', 'cattermelon', 'hairy-potato-cat'];
    const table = given('original', { hands: [['attack', ...poor], []], discard: ['defuse', 'skip'] });

    expect(movesOf(level, table)).toEqual([{ type: 'play', cards: poor, name: 'defuse' }]);
  });

  it('spends a Clone before its own saver, and revives the weakest seat', () => {
    const hands = [['zombie-kitten', 'clone'], [], ['skip', 'nope'], ['skip']];
    const table = given('zombie', { hands, dead: [2, 3], discard: ['zombie-kitten'] });

    expect(movesOf(level, table.seat(0).draws())).toEqual([{ type: 'defuse', card: 'clone', revive: 3 }]);
  });
});

describe('the hard bot', () => {
  it('keeps its Nope when a play does it no harm', () => {
    const table = given('original', { hands: [['favor'], ['tacocat'], ['nope']] });

    expect(movesOf('hard', table.seat(0).plays('favor', { target: 1 }), 2)).toEqual([{ type: 'pass' }]);
  });

  it('hides a kitten past the draws that it still owes, where its rival will draw it', () => {
    const table = given('original', { hands: [['defuse'], []], drawPile: DEEP_PILE.toReversed(), owed: 2 });
    const depths = movesOf('hard', table.seat(0).draws().seat(0).defuses()).flatMap(({ positions }) => positions);

    expect(depths.sort()).toEqual([1, 3]);
  });

  it('counts the savers, and asks for something else when none is left', () => {
    const hands = [
      ['de-cat-ipated', 'de-cat-ipated', 'de-cat-ipated'],
      ['attack', 'skip', 'nope', 'nope', 'attack', 'clone', 'skip', 'favor', 'super-skip'],
    ];
    const table = given('zombie', { hands, discard: ['zombie-kitten', 'zombie-kitten'] });
    const [move] = movesOf('hard', table);

    expect(move).toMatchObject({ type: 'play', target: 1 });
    expect(move.name).not.toBe('zombie-kitten');
  });
});

it.each([
  ['hard', 'medium'],
  ['medium', 'easy'],
])('the %s bot beats the %s one beyond doubt', (...levels) => {
  const statistics = statisticsOf(levels);
  for (let index = 0; index < 60; index++) {
    statistics.add(playBotMatch(matchOfSeries({ edition: 'original', levels, rotate: true, seed: 'ladder' }, index)));
  }

  expect(statistics.result().byLevel.find(({ level }) => level === levels[0]).low).toBeGreaterThan(0.5);
});
