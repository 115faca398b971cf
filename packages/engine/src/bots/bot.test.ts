import { BOT_LEVELS } from '@ninelives/events';
import { describe, expect, it } from 'vitest';
import { given, KITTEN } from '../../test/given.ts';
import { randomFrom } from '../../test/random-match.ts';
import { matchOfSeries } from '../simulation/series.ts';
import { playBotMatch } from '../simulation/simulate.ts';
import { statisticsOf } from '../simulation/statistics.ts';
import { botInterruption, botMove } from './bot.ts';

const CATS = ['tacocat', 'beard-cat', 'rainbow-cat', 'cattermelon'].flatMap((cat) => [cat, cat]);
const DEEP_PILE = [...CATS, ...CATS.filter((cat) => cat !== 'tacocat'), KITTEN];

/** Every different move that a bot makes here over many tries. */
function movesOf(level, table, seat = 0, choose = botMove) {
  const tries = Array.from({ length: 40 }, (_, seed) =>
    choose(table.perspectives.seats[seat], seat, level, randomFrom(`${seed}`)),
  );
  return [...new Map(tries.map((move) => [JSON.stringify(move), move])).values()];
}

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

describe.each(['medium', 'hard'])('with the cards of Party and Imploding, the %s bot', (level) => {
  const IMPLODING = { edition: 'original-2025', packs: ['imploding'] };
  const play = (card, choices) => [{ type: 'play', cards: [card], ...choices }];
  const seeingKitten = (card, rivals = [[]]) => {
    const drawPile = [KITTEN, ...CATS, ...rivals.slice(1).map(() => KITTEN), 'skip'];
    return given('party', { hands: [['see-the-future', card], ...rivals], drawPile })
      .seat(0)
      .plays('see-the-future')
      .allPass();
  };

  it.each(['draw-from-the-bottom', 'alter-the-future'])('gets past a kitten with %s', (card) => {
    expect(movesOf(level, seeingKitten(card))).toEqual(play(card));
  });

  it('aims a Targeted Attack at the weakest rival', () => {
    const table = seeingKitten('targeted-attack', [['skip', 'skip'], []]);

    expect(movesOf(level, table)).toEqual(play('targeted-attack', { target: 2 }));
  });

  it('alters the future to draw the best card, and leaves the kitten to its rival', () => {
    const table = given('party', {
      hands: [['alter-the-future'], []],
      drawPile: [KITTEN, 'tacocat', 'defuse', 'skip'],
    });

    expect(movesOf(level, table.seat(0).plays('alter-the-future'))).toEqual([{ type: 'alter', order: [2, 0, 1] }]);
  });

  it('does not draw from the bottom when it hid the kitten there', () => {
    const position = { hands: [['defuse', 'draw-from-the-bottom'], []], drawPile: [KITTEN, 'skip', 'skip'], owed: 2 };

    expect(movesOf(level, given('party', position).seat(0).draws().seat(0).defuses().seat(0).hides(2))).toEqual([
      { type: 'draw' },
    ]);
  });

  it('reverses away from a face-up Imploding Kitten, and Nopes a Reverse that sends it back', () => {
    const hands = [['defuse', 'reverse'], ['nope'], ['nope']];
    const table = given(IMPLODING, { hands, drawPile: ['imploding-kitten-up', ...CATS, KITTEN] });

    expect(movesOf(level, table)).toEqual(play('reverse'));
    expect(movesOf(level, table.seat(0).plays('reverse'), 2)).toEqual([{ type: 'nope' }]);
  });

  it('pairs a Feral Cat with any other', () => {
    const table = given('party', {
      hands: [
        ['feral-cat', 'tacocat'],
        ['defuse', 'attack'],
      ],
      drawPile: DEEP_PILE,
    });

    for (const { cards } of movesOf(level, table)) expect(cards.toSorted()).toEqual(['feral-cat', 'tacocat']);
  });
});

describe.each(['medium', 'hard'])('out of turn, the %s bot', (level) => {
  const interruptions = (table) => movesOf(level, table, 1, botInterruption);
  const position = { hands: [['see-the-future'], ['shuffle-now']], drawPile: ['skip', KITTEN] };

  it('shuffles once a rival has looked at a dangerous pile, and not before', () => {
    const table = given('zombie', position);

    expect(interruptions(table)).toEqual([undefined]);
    expect(interruptions(table.seat(0).plays('see-the-future').allPass())).toEqual([
      { type: 'play', cards: ['shuffle-now'] },
    ]);
  });

  it('feeds itself when it is dead', () => {
    const table = given('zombie-en', { hands: [['skip'], ['feed-the-dead'], ['skip'], []], dead: [1, 3] });

    expect(interruptions(table)).toEqual([{ type: 'play', cards: ['feed-the-dead'], target: 1 }]);
  });
});

it('the easy bot now and then plays a Now card out of turn for no reason', () => {
  const table = given('zombie', { hands: [[], ['shuffle-now']] });

  expect(movesOf('easy', table, 1, botInterruption)).toEqual(
    expect.arrayContaining([undefined, { type: 'play', cards: ['shuffle-now'] }]),
  );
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
