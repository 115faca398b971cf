import { happens, pick, randomStream, seatingFault, seedFromText } from '@ninelives/engine';
import { expect, it } from 'vitest';
import { PaperTournament } from '../../test/paper-tournament.ts';
import { plainCount, rankedIn } from '../../test/plain-count.ts';
import { dueTimeOf } from './timetable.ts';

// `npm run test:long` sets both.
const RUNS = Number(process.env.PROPERTY_RUNS ?? 1);
const SEED = process.env.PROPERTY_SEED ?? '9';

const FIELDS = [2, 3, 200];
const RANDOM_FIELDS_PER_RUN = 20;

/** Runs a tournament in which people come and go, and holds each round against its own list of who is checked in. */
function runAtRandom(name, fixedSize) {
  const random = randomStream(seedFromText(name), 'test');
  const size = fixedSize ?? 2 + random.below(pick([8, 8, 30, 199], random));
  const [edition, mostSeats] = pick(Object.entries({ original: 5, zombie: 5, party: 10 }), random);
  const [seats, rounds] = [2 + random.below(mostSeats - 1), 1 + random.below(4)];
  const settings = { edition, seats, rounds, finalists: pick([0, 2, seats], random) };
  const cup = new PaperTournament(settings, name);
  const everyone = Array.from({ length: size }, (_, index) => `p${index}`);
  const [checkedIn, removed, voided] = [new Set(), new Set(), new Set()];
  const some = (chance) => everyone.filter(() => happens(chance, random));
  const isDone = (answer) => Array.isArray(answer) && answer.length > 0;

  function enter(players) {
    for (const player of players) if (isDone(cup.send(player, 'enter'))) checkedIn.add(player);
  }

  function comeAndGo() {
    enter(some(0.3));
    for (const player of some(0.1)) if (isDone(cup.send(player, 'check-in'))) checkedIn.add(player);
    for (const player of some(0.08)) if (isDone(cup.send(player, 'withdraw'))) checkedIn.delete(player);
    for (const player of some(0.01).filter((one) => isDone(cup.organise('remove', { player: one })))) {
      checkedIn.delete(player);
      removed.add(player);
    }
    for (const match of [...cup.logs.keys()].filter(() => happens(0.05, random))) {
      if (!voided.delete(match)) voided.add(match);
      cup.rule(match, voided.has(match));
    }
  }

  function expectEveryoneSeatedOnce() {
    const { final, tables } = cup.state.rounds.at(-1);
    const sizes = tables.map(({ players }) => players.length);
    expect(Math.max(...sizes) - Math.min(...sizes)).toBeLessThanOrEqual(1);
    if (!final) return expect(cup.seated).toEqual([...checkedIn].sort());
    const finalists = [...checkedIn].filter((player) => cup.seated.includes(player));
    expect([finalists.length, sizes]).toEqual([Math.min(settings.finalists, checkedIn.size), [finalists.length]]);
  }

  enter([...everyone.slice(0, 2), ...some(fixedSize ? 1 : 0.9)]);
  cup.start();
  for (let steps = 0; !cup.state.isFinished; steps++) {
    expect(steps, 'the tournament ends').toBeLessThanOrEqual(rounds + 1);
    const tables = cup.inPlay;
    if (tables.length > 0) expectEveryoneSeatedOnce();
    comeAndGo();
    cup.finishRound(some(0.07));
    const finished = cup.state.rounds.at(-1).tables.filter(({ match }) => tables.some((one) => one.match === match));
    for (const player of finished.flatMap(({ result }) => result.noShows)) checkedIn.delete(player);
    // Nobody does anything more: a node looks at a tournament only when it is due.
    if (!cup.state.isFinished) cup.wait(dueTimeOf(cup.state) - cup.moment.at);
  }

  const { view } = cup;
  const tables = view.rounds.flatMap(({ final, tables }) =>
    tables.map(({ match }) => ({ log: cup.logs.get(match), isVoid: voided.has(match), isFinal: final })),
  );
  expect(rankedIn(view)).toEqual(plainCount(tables, [...removed]));
  expect(view.rounds.map((round) => seatingFault(view, round)).filter(Boolean)).toEqual([]);
}

const title = 'seats everyone once a round, ends, and has the standings that a plain count from the logs gives';

it.each(FIELDS)(`a field of %i ${title}`, (size) => runAtRandom(`${SEED}:${size}`, size));

it(
  `any field of 2 to 200 ${title}`,
  () => {
    for (let run = 0; run < RUNS * RANDOM_FIELDS_PER_RUN; run++) runAtRandom(`${SEED}:run ${run}`);
  },
  RUNS * 300_000,
);
