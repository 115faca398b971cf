import { describe, expect, it } from 'vitest';
import { coachedMatch } from '../../test/coached-match.ts';
import { KITTEN } from '../../test/given.ts';
import { randomFrom } from '../../test/random-match.ts';
import { logFrom } from '../../test/staged-log.ts';
import { happens } from '../chance/random.ts';
import { redact } from '../secrecy/redact.ts';
import { fold } from '../state/evolve.ts';
import { kittenChance } from './chances.ts';
import { expectedHands } from './hands.ts';
import { imaginedWorlds } from './worlds.ts';

const count = (cards, wanted) => cards.filter((card) => card === wanted).length;
const until = (log, test) => log.slice(0, log.findIndex(test) + 1);
const knownAfter = (events) => fold(events.map((event) => redact(event, 0)));

function worldsAfter(events, number) {
  const [known, random] = [knownAfter(events), randomFrom('worlds')];
  const worlds = imaginedWorlds(known, 0);
  return Array.from({ length: number }, () => {
    const { game, knownTo } = worlds(random, happens(kittenChance(known), random), 'ab');
    return { game, seats: game.seats.map((_, seat) => knownTo(seat)) };
  });
}

describe('just after the deal', () => {
  const dealt = (edition) => until(coachedMatch({ edition, seats: 4 }).log, ({ type }) => type === 'asked');

  it('every rival holds a saver and no kitten', () => {
    const hands = worldsAfter(dealt('original-2025'), 100).flatMap(({ game }) => game.hands);

    expect(hands.filter((hand) => !hand.includes('defuse') || hand.includes(KITTEN))).toEqual([]);
    expect(hands.some((hand) => count(hand, 'defuse') > 1)).toBe(true);
  });

  it('spare savers that go in after the deal are all in the pile', () => {
    const spares = worldsAfter(dealt('original'), 100).map(({ game }) => count(game.drawPile, 'defuse'));

    expect(new Set(spares)).toEqual(new Set([2]));
  });

  it('a rival knows its own hand, and not that of the seat', () => {
    const [{ game, seats }] = worldsAfter(dealt('zombie'), 1);

    expect(seats[1].hands[1]).toEqual(game.hands[1]);
    expect(new Set([...seats[1].hands[0], ...seats[1].drawPile, seats[1].seed])).toEqual(new Set([null]));
  });
});

it('rivals hold as many savers in the worlds as they really did, over many matches', () => {
  let [real, imagined, expected] = [0, 0, 0];
  for (let seed = 0; seed < 60; seed++) {
    const { log } = coachedMatch({ edition: 'original-2025', seats: 3, seed });
    const past = log.slice(0, Math.floor(log.length / 2));
    const saversOfRivals = ({ hands }) => count(hands.slice(1).flat(), 'defuse');
    for (const seat of [1, 2]) expected += expectedHands(knownAfter(past))(seat).get('defuse');
    real += saversOfRivals(fold(past));
    for (const { game } of worldsAfter(past, 10)) imagined += saversOfRivals(game) / 10;
  }

  expect(imagined / real).toBeGreaterThan(0.85);
  expect(imagined / real).toBeLessThan(1.15);
  expect(expected / imagined).toBeCloseTo(1, 1);
});

it('a rival who saw the future knows the top three cards', () => {
  const looked = (event) => event.type === 'foresaw' && event.seat === 1;
  const log = Array.from({ length: 10 }, (_, seed) => coachedMatch({ seed }).log).find((one) => one.some(looked));
  const [{ game, seats }] = worldsAfter(until(log, looked), 1);

  expect(seats[1].drawPile.slice(0, 3)).toEqual(game.drawPile.slice(0, 3));
});

it('kittens lie in the worlds as often as the odds say, after a secret hiding among cards that the seat saw', () => {
  const position = {
    hands: [['see-the-future'], ['defuse'], []],
    drawPile: ['skip', KITTEN, 'nope', 'favor', KITTEN, 'attack'],
  };
  const log = logFrom('original', position, (table) => {
    table.seat(0).plays('see-the-future').allPass().seat(0).draws();
    table.seat(1).draws().seat(1).defuses().seat(1).hides(3);
  });
  const piles = worldsAfter(log, 2000).map(({ game }) => game.drawPile);

  for (const depth of [0, 1, 2, 4]) {
    expect(
      count(
        piles.map((pile) => pile[depth]),
        KITTEN,
      ) / piles.length,
    ).toBeCloseTo(kittenChance(knownAfter(log), depth), 1);
  }
  // The Nope that the seat saw is on top, or under the kitten.
  expect(piles.filter(([first, second]) => (first === KITTEN ? second : first) !== 'nope')).toEqual([]);
});
