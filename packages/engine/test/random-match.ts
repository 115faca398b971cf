// Matches played at random from a seed, with every kind of command: wild moves, timeouts, outages and absences.
import { DEFAULT_CLOCK, FORMAT_1_EDITIONS } from '@ninelives/events';
import { EFFECTS } from '../src/cards/index.ts';
import { pick, randomStream, seedFromText, shuffled } from '../src/chance/random.ts';
import { clockMove, hideAtRandom } from '../src/clock/timeouts.ts';
import { decide } from '../src/machine/decide.ts';
import { create } from '../src/rules/creation.ts';
import { legalMoves } from '../src/rules/legal.ts';
import { evolvePerspectives, foldPerspectives, perspectiveOf } from '../src/secrecy/perspectives.ts';

export const TABLES = FORMAT_1_EDITIONS.flatMap((edition) => [2, 3, 4, 5].map((seats) => ({ edition, seats })));

/** Far more than the cards allow, so a match that gets here would never end. */
const MAX_COMMANDS = 20_000;

export const randomFrom = (text) => randomStream(seedFromText(text), 'test');
export const viewersOf = (game) => [null, ...game.seats.keys()];

export const created = ({ seed, ...table }) =>
  create({
    match: 'test',
    at: 0,
    ...table,
    clock: DEFAULT_CLOCK,
    visibility: 'public',
    host: null,
    seed: seedFromText(`${seed}`),
  });

/** `legal` has one sample of a name, of positions and of a set of five. This draws another. */
export function resampled(game, seat, move, random) {
  if (move.type === 'hide') return hideAtRandom(game.kittens, game.drawPile.length, random);
  if (move.cards?.length === 3) return { ...move, name: pick(Object.keys(game.ruleset.deck), random) };
  if (move.cards?.length !== 5) return move;
  const cards = shuffled([...new Set(game.hands[seat])], random).slice(0, 5);
  return { ...move, cards, name: pick(EFFECTS.five.names(game, cards), random) };
}

function chooseMove(table, random) {
  const { game } = table;
  const legalFor = (seat) => legalMoves(perspectiveOf(table, seat), seat);
  const anyone = random.below(game.seats.length);
  const interruptions = game.prompt.seats.includes(anyone) || random.below(4) > 0 ? [] : legalFor(anyone);
  if (interruptions.length > 0) return { seat: anyone, move: pick(interruptions, random) };

  const seat = pick(game.prompt.seats, random);
  // Drawing often keeps cards in hand for the end of a match, when there are dead seats to play them on.
  if (game.prompt.kind === 'turn' && random.below(5) < 3) return { seat, move: { type: 'draw' } };
  return { seat, move: resampled(game, seat, pick(legalFor(seat), random), random) };
}

function chooseCommand(table, random) {
  const { game } = table;
  const { prompt, seats, seq } = game;
  const at = game.at + 1;
  if (!prompt) return { type: 'join', at, name: `Cat ${seats.length}`, player: `p${seats.length}`, entropy: `e${seq}` };

  const roll = random.below(100);
  if (roll === 0) return { type: 'extend', at: Math.max(at, prompt.deadline) };
  if (roll === 1) return { type: pick(['leave', 'back'], random), at, seat: random.below(seats.length) };
  const answer = { type: 'move', prompt: prompt.id };
  if (roll >= 10) return { ...answer, at, by: 'player', id: `m${seq}`, ...chooseMove(table, random) };
  const seat = prompt.seats[0];
  return { ...answer, at: prompt.deadline, by: 'clock', seat, move: clockMove(game, seat) };
}

/** Yields `{before, command, events, after}` for each command of one match; the two states are perspectives. */
export function* randomMatch(settings) {
  const random = randomFrom(`moves:${settings.seed}`);
  let before = foldPerspectives([created(settings)]);
  for (let commands = 0; before.game.status !== 'finished'; commands++) {
    if (commands === MAX_COMMANDS) throw new Error('The match does not end.');
    const command = chooseCommand(before, random);
    const { events, game, refused } = decide(before.game, command);
    if (refused) throw new Error(`${JSON.stringify(command)} was refused as ${refused.code}`);
    const after = evolvePerspectives(before, events, game);
    yield { before, command, events, after };
    before = after;
  }
}

export const randomLog = (settings) => [
  created(settings),
  ...[...randomMatch(settings)].flatMap(({ events }) => events),
];
