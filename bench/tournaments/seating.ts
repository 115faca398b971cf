// npx tsx bench/tournaments/seating.ts: how long seating a round takes, and how many meetings it repeats.
import { cpus, loadavg } from 'node:os';
import { type PlayedRound, randomStream, seatRound, seedFromText, shuffled } from '@ninelives/engine';
import { MAX_ROUNDS } from '@ninelives/events';

const FIELDS = [30, 200];
const TABLE_SIZES = [2, 5, 10];

function measure(players: number, seats: number) {
  const field = Array.from({ length: players }, (_, index) => `player ${index}`);
  const random = randomStream(seedFromText('results'), 'bench');
  const rounds: PlayedRound[] = [];
  const met = new Set<string>();
  const times: number[] = [];
  let roundsWithNoRepeat = 0;

  for (let round = 0; round < MAX_ROUNDS; round++) {
    const before = process.cpuUsage();
    const seated = seatRound({ seed: seedFromText(`round ${round}`), seats, final: false, field }, rounds);
    const { user, system } = process.cpuUsage(before);
    times.push((user + system) / 1000);

    const pairs = seated.flatMap((table) =>
      table.flatMap((one) => table.flatMap((other) => (one < other ? `${one} ${other}` : []))),
    );
    if (roundsWithNoRepeat === round && !pairs.some((pair) => met.has(pair))) roundsWithNoRepeat++;
    for (const pair of pairs) met.add(pair);
    const tables = seated.map((table) => {
      const result = { outcome: 'counted' as const, order: shuffled(table, random), noShows: [] };
      return { match: '', players: table, timeCalled: false, result };
    });
    rounds.push({ final: false, tables });
  }

  times.sort((one, other) => one - other);
  return {
    players,
    seats,
    'median CPU ms': Math.round(times[MAX_ROUNDS / 2] ?? 0),
    'slowest CPU ms': Math.round(times.at(-1) ?? 0),
    'rounds before a repeat': roundsWithNoRepeat,
  };
}

console.table(FIELDS.flatMap((players) => TABLE_SIZES.map((seats) => measure(players, seats))));
console.log(
  `${MAX_ROUNDS} rounds each. ${cpus()[0]?.model}, Node ${process.version}, load ${loadavg()[0]?.toFixed(1)}`,
);
