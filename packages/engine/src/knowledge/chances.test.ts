import { describe, expect, it } from 'vitest';
import { coachedMatch } from '../../test/coached-match.ts';
import { countedAndWorkedOut } from '../../test/enumeration.ts';
import { KITTEN } from '../../test/given.ts';
import { TABLES } from '../../test/random-match.ts';
import { kittenOdds } from '../analysis/odds.ts';
import { redact } from '../secrecy/redact.ts';

describe('the odds equal a count of every way that a small pile can lie and be played', () => {
  const ZOMBIE = 'zombie-kitten';
  const cases = [
    [
      'after a look at the pile and secret hidings',
      'original',
      {
        hands: [['defuse', 'see-the-future'], ['defuse'], ['defuse']],
        drawPile: [KITTEN, KITTEN, 'tacocat', 'beard-cat', 'nope'],
      },
      4,
    ],
    [
      'after a rival has dug',
      'zombie',
      {
        hands: [[ZOMBIE, 'see-the-future'], [ZOMBIE, 'dig-deeper'], [ZOMBIE]],
        drawPile: [KITTEN, KITTEN, 'electrocat', 'vampire-cat'],
      },
      4,
    ],
    [
      'after the seat has dug itself',
      'zombie',
      { hands: [[ZOMBIE, 'dig-deeper'], [ZOMBIE], []], drawPile: [KITTEN, KITTEN, 'electrocat', 'vampire-cat'] },
      3,
    ],
    [
      'after a revival puts two kittens back',
      'zombie',
      { hands: [['see-the-future'], [ZOMBIE], []], dead: [2], drawPile: [KITTEN, 'electrocat', 'vampire-cat', 'nope'] },
      5,
    ],
    [
      'after a rival has altered cards that the seat saw, and drawn from the bottom',
      'party',
      {
        hands: [
          ['defuse', 'see-the-future'],
          ['defuse', 'alter-the-future'],
          ['defuse', 'draw-from-the-bottom'],
        ],
        drawPile: [KITTEN, KITTEN, 'tacocat', 'tacocat', 'tacocat'],
      },
      5,
    ],
    [
      'while the Imploding Kitten lies face up, and shows only on top',
      { edition: 'original-2025', packs: ['imploding'] },
      {
        hands: [['defuse'], ['defuse', 'alter-the-future'], ['defuse']],
        drawPile: [KITTEN, 'imploding-kitten', 'tacocat', 'tacocat', 'tacocat'],
      },
      4,
    ],
  ];

  it.each(cases)('%s', (_title, edition, position, turns) => {
    const histories = countedAndWorkedOut(edition, position, turns);

    expect(histories.filter(({ counted }) => counted > 0 && counted < 1).length).toBeGreaterThan(5);
    for (const { counted, workedOut } of histories) expect(workedOut).toBeCloseTo(counted, 10);
  });
});

describe.each(TABLES)('in a match of $edition for $seats', (table) => {
  const { log } = coachedMatch(table);
  const odds = kittenOdds(log, { seat: 1, truth: false });
  const truth = kittenOdds(log, { seat: 1, truth: true });

  it('the odds start at kittens over cards, and are certain only of what is so', () => {
    const { seq, drawPile } = log.find(({ type }) => type === 'dealt');

    expect(odds.slice(0, seq - 1)).toEqual(Array(seq - 1).fill(null));
    expect(odds[seq - 1]).toBeCloseTo((table.seats - 1) / drawPile.length, 10);
    expect(odds.filter((chance, step) => chance !== null && Math.abs(chance - truth[step]) === 1)).toEqual([]);
    expect(odds.at(-1)).toBeNull();
  });

  it('the odds need nothing but the events that the seat was sent', () => {
    const sent = log.map((event) => redact(event, 1));

    expect(kittenOdds(sent, { seat: 1, truth: false })).toEqual(odds);
  });
});

it('with the truth, the odds say whether the top card was a kitten', () => {
  const { log } = coachedMatch();
  const truth = kittenOdds(log, { seat: 0, truth: true });
  const draws = log.filter(({ type }) => type === 'drew');

  expect(draws.map(({ seq }) => truth[seq - 2])).toEqual(draws.map(({ card }) => Number(card === KITTEN)));
});
