// Plays many matches by random rulesets with the invariants on. `npm run test:long` bundles this and gives it a count and a seed.
import { seedFromText } from '../src/chance/random.ts';
import { INVARIANTS } from './invariants.ts';
import { quickMatch } from './quick-match.ts';
import { created, randomFrom, randomMatch } from './random-match.ts';
import { randomRules } from './random-rules.ts';

const [matches, seed] = [Number(process.argv[2]), process.argv[3]];

/** Following what every viewer knows costs some twenty times as much, so one match in this many does it. */
const THOROUGH_EVERY = 1000;
/** Each ruleset gets the same work, so one with a small deck is played more often than one with a large. */
const DECISIONS_PER_RULESET = 1000;
const REPORT_EVERY = 10_000;

const totals = { matches: 0, thorough: 0, rulesets: 0, decisions: 0, implosions: 0, revivals: 0, failures: 0 };

function see(events) {
  totals.decisions++;
  for (const { type, kitten } of events) {
    if (type === 'revived') totals.revivals++;
    else if (type === 'exploded' && kitten) totals.implosions++;
  }
}

function thoroughMatch(settings) {
  totals.thorough++;
  for (const step of randomMatch(settings)) {
    for (const invariant of INVARIANTS) invariant(step);
    see(step.events);
  }
}

/** The players' choices need no hash for each: xorshift is enough. */
function quickRandom(text) {
  let state = 1 + randomFrom(text).below(2 ** 31);
  return {
    below(bound) {
      state ^= state << 13;
      state ^= state >>> 17;
      state ^= state << 5;
      return Math.floor(((state >>> 0) / 2 ** 32) * bound);
    },
  };
}

function report() {
  const { user, system } = process.cpuUsage();
  console.log(JSON.stringify({ ...totals, cpuSeconds: Math.round((user + system) / 1e6) }));
}

const random = quickRandom(seed);
let rules;
let opening;
let changeRulesAt = 0;
for (let match = 0; match < matches; match++) {
  if (totals.decisions >= changeRulesAt) {
    changeRulesAt = totals.decisions + DECISIONS_PER_RULESET;
    rules = randomRules(random);
    opening = created({ ...rules, seed });
    totals.rulesets++;
  }
  const settings = { ...rules, seed: `${seed}:${match}` };
  try {
    if (match % THOROUGH_EVERY === 0) thoroughMatch(settings);
    else quickMatch({ ...opening, seed: seedFromText(settings.seed) }, random, see);
  } catch (error) {
    totals.failures++;
    console.error(`Match ${match}, ${JSON.stringify(settings)}: ${error.message}`);
  }
  if (++totals.matches % REPORT_EVERY === 0 || totals.matches === matches) report();
}
process.exitCode = totals.failures > 0 ? 1 : 0;
