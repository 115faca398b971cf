// Plays many random matches with the invariants on. `npm run test:long` bundles this and gives it a count and a seed.
import { INVARIANTS } from './invariants.ts';
import { randomMatch, TABLES } from './random-match.ts';

const [matches, seed] = [Number(process.argv[2]), process.argv[3]];
const totals = { commands: 0, events: 0, longest: 0, revivals: 0, failures: 0 };

function play(settings) {
  let commands = 0;
  for (const step of randomMatch(settings)) {
    for (const invariant of INVARIANTS) invariant(step);
    commands++;
    totals.events += step.events.length;
    if (step.command.move?.revive !== undefined) totals.revivals++;
  }
  totals.commands += commands;
  totals.longest = Math.max(totals.longest, commands);
}

for (let match = 0; match < matches; match++) {
  const settings = { ...TABLES[match % TABLES.length], seed: `${seed}:${match}` };
  try {
    play(settings);
  } catch (error) {
    totals.failures++;
    console.error(`randomMatch(${JSON.stringify(settings)}): ${error.message}`);
  }
  if ((match + 1) % 5000 === 0) console.log(`${match + 1} of ${matches} matches`);
}

const { user, system } = process.cpuUsage();
console.table({ matches, ...totals, cpuSeconds: Math.round((user + system) / 1e6) });
process.exitCode = totals.failures > 0 ? 1 : 0;
