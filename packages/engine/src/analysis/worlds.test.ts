import { describe, expect, it } from 'vitest';
import { coachedMatch } from '../../test/coached-match.ts';
import { KITTEN } from '../../test/given.ts';
import { oneKittenFewerThanLivingSeats, whatIsKnownIsTrue } from '../../test/invariants.ts';
import { created, randomFrom, randomMatch, TABLES } from '../../test/random-match.ts';
import { botMove } from '../bots/bot.ts';
import { seedFromText } from '../chance/random.ts';
import { decide } from '../machine/decide.ts';
import { evolvePerspectives } from '../secrecy/perspectives.ts';
import { viewOf } from '../secrecy/view.ts';
import { fold } from '../state/evolve.ts';
import { beliefAfter, beliefsOf } from './beliefs.ts';
import { rollOut } from './rollout.ts';
import { imaginedWorlds } from './worlds.ts';

const count = (cards, wanted) => cards.filter((card) => card === wanted).length;
const hiddenCards = ({ hands, drawPile }) => [...hands.flat(), ...drawPile].sort();
const until = (log, test) => log.slice(0, log.findIndex(test) + 1);
const worldsAfter = (events, number) => {
  const worlds = imaginedWorlds(beliefAfter(events, 0));
  return Array.from({ length: number }, (_, index) => worlds(seedFromText(`${index}`)));
};

it.each(TABLES)('a world of $edition for $seats holds the real cards, and all that the seat knew', (table) => {
  const settings = { ...table, seed: 'worlds' };
  const commands = [...randomMatch(settings)];
  const beliefs = [...beliefsOf([created(settings), ...commands.flatMap(({ events }) => events)], 0)];

  for (const { after: real } of commands.filter(({ after }) => after.game.prompt)) {
    const world = imaginedWorlds(beliefs[real.game.seq - 1])(seedFromText(`${real.game.seq}`));

    expect(hiddenCards(world.game)).toEqual(hiddenCards(real.game));
    expect(world.seats[0]).toEqual(real.seats[0]);
    oneKittenFewerThanLivingSeats({ after: world });
    whatIsKnownIsTrue({ before: real, after: world });
  }
});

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
  let [real, imagined] = [0, 0];
  for (let seed = 0; seed < 60; seed++) {
    const { log } = coachedMatch({ edition: 'original-2025', seats: 3, seed });
    const past = log.slice(0, Math.floor(log.length / 2));
    const saversOfRivals = ({ hands }) => count(hands.slice(1).flat(), 'defuse');
    real += saversOfRivals(fold(past));
    for (const { game } of worldsAfter(past, 10)) imagined += saversOfRivals(game) / 10;
  }

  expect(imagined / real).toBeGreaterThan(0.85);
  expect(imagined / real).toBeLessThan(1.15);
});

it('a rival who saw the future knows the top three cards', () => {
  const looked = (event) => event.type === 'foresaw' && event.seat === 1;
  const log = Array.from({ length: 10 }, (_, seed) => coachedMatch({ seed }).log).find((one) => one.some(looked));
  const [{ game, seats }] = worldsAfter(until(log, looked), 1);

  expect(seats[1].drawPile.slice(0, 3)).toEqual(game.drawPile.slice(0, 3));
});

it('a rollout, for all its short cuts, has the winner of a match played move by move', () => {
  const start = until(coachedMatch({ edition: 'zombie-en', seats: 5 }).log, ({ type }) => type === 'asked');

  function playedInFull(world, random) {
    let table = world;
    while (table.game.prompt) {
      const { id, seats } = table.game.prompt;
      const [seat] = seats;
      const move = botMove(viewOf(table.seats[seat], seat), 'medium', random);
      const { events, game } = decide(table.game, {
        type: 'move',
        at: 0,
        seat,
        prompt: id,
        move,
        by: seat ? 'bot' : 'player',
      });
      table = evolvePerspectives(table, events, game);
    }
    return table.game.winner;
  }

  const worlds = worldsAfter(start, 12);
  const winners = worlds.map((world, seed) => playedInFull(world, randomFrom(`${seed}`)));

  expect(worlds.map((world, seed) => rollOut(world, randomFrom(`${seed}`)).winner)).toEqual(winners);
  expect(new Set(winners).size).toBeGreaterThan(2);
});
