// Matches with everything in them: a lobby that changes, players, timeouts, an outage, leaving, returning and a bot.
import { DEFAULT_CLOCK } from '@ninelives/events';
import { randomMove } from '../src/bots/casual.ts';
import { pick, randomStream, seedFromText } from '../src/chance/random.ts';
import { clockMove } from '../src/clock/timeouts.ts';
import { tableSizesOf } from '../src/editions/problems.ts';
import { create } from '../src/rules/creation.ts';
import { foldPerspectives } from '../src/secrecy/perspectives.ts';
import { isPlayedByBot, seatsWhere } from '../src/state/seats.ts';
import { sealed } from './forgery.ts';
import { Table } from './given.ts';

const PLAYERS = [
  { name: 'João', player: 'joao', entropy: 'pão de queijo "fresco"' },
  { name: 'نازنین 🐈', player: 'nazanin', entropy: '5f0c9e\tگربه\\' },
  { name: 'Ada', player: 'ada' },
  { name: 'Bo', player: 'bo', entropy: '' },
  ...['Chidi', 'Dara', 'Emre', 'Fen', 'Gita'].map((name) => ({ name, player: name.toLowerCase() })),
];

/** A table in its lobby. `log()` gives all that has happened at it, chained, and sealed if it has ended. */
export function openTable({ edition = 'original', seats = 2, seed = 'seed', ...changes } = {}) {
  const settings = { edition, ...changes, seats, clock: DEFAULT_CLOCK, visibility: 'public', host: 'joao' };
  const created = create({ ...settings, match: `${edition}-${seed}`, at: 1_750_000_000_000, seed: seedFromText(seed) });
  const table = new Table(foldPerspectives([created]));
  return Object.assign(table, { log: () => sealed([created, ...table.events]) });
}

export function seatPlayers(table, count) {
  for (const player of PLAYERS.slice(0, count)) table.run({ type: 'join', ...player });
  return table;
}

function nextCommand(table, random) {
  const { game } = table;
  const { id: prompt, deadline, seats, kind } = game.prompt;
  const at = game.at + random.below(1500);
  const roll = random.below(100);
  if (roll < 1) return { type: 'extend', at: deadline + 60_000 };
  const person = pick(
    seatsWhere(game, (seat) => game.seats[seat].player !== null),
    random,
  );
  if (roll < 3) return { type: game.seats[person].away ? 'back' : 'leave', at, seat: person };

  const interrupters =
    kind === 'turn' && roll > 90 ? seatsWhere(game, (seat) => table.view(seat).legal.length > 0) : [];
  const seat = pick([...seats, ...interrupters], random);
  const answer = { type: 'move', at, seat, prompt };
  const move = randomMove(table.view(seat), random);
  if (isPlayedByBot(game, seat) && (game.seats[seat].player === null || roll < 70))
    return { ...answer, by: 'bot', move };
  if (roll < 25) return { ...answer, at: deadline + roll, by: 'clock', move: clockMove(game, seat) };
  return { ...answer, by: 'player', move, id: `move-${game.seq}` };
}

export function playOut(table, seed = 'moves') {
  const random = randomStream(seedFromText(seed), 'test');
  while (table.game.prompt) table.run(nextCommand(table, random));
  return table;
}

export function eventfulLog({ seats, seed, ...rules }) {
  const capacity = tableSizesOf(rules).includes(seats + 1) ? seats + 1 : seats;
  const table = openTable({ ...rules, seats: capacity, seed });
  table.run({ type: 'join', name: 'Early', player: 'early', entropy: 'gone before the deal' });
  const arrivalAndDeparture = [
    { type: 'add-bot', name: 'Mochi', level: 'easy' },
    { type: 'unseat', seat: 0 },
  ];
  // A table for two would be dealt as soon as the bot sat down.
  for (const command of capacity > 2 ? arrivalAndDeparture : arrivalAndDeparture.reverse()) table.run(command);
  seatPlayers(table, seats - 1);
  if (!table.game.prompt) table.run({ type: 'start', at: table.game.at + 5000 });
  return playOut(table, seed).log();
}
