// npx tsx bench/analysis/run.ts train
// Fits the evaluator to matches between medium bots, and writes its weights. The same code gives the same weights.
import { writeFileSync } from 'node:fs';
import { foldPerspectives, READY_MADE, shuffled } from '@ninelives/engine';
import { activation, sharesOf, UNIT_SIZE, UNITS } from '../../packages/engine/src/analysis/rollouts/evaluator.ts';
import { contendersOf, FEATURES, featuresOf } from '../../packages/engine/src/analysis/rollouts/features.ts';
import { quickRandom } from '../../packages/engine/src/analysis/rollouts/quick-random.ts';
import { dealtLog, rolloutFrom } from './self-play.ts';
import { GAMES, type TableChoice, tableAt } from './tables.ts';

const MATCHES = 30_000;
const EPOCHS = 8;
const MATCHES_PER_STEP = 24;
const OUTPUT = 'packages/engine/src/analysis/rollouts/weights.ts';

/** TD(λ): a position's target is mostly the next one's, and partly the guess there, which is far less noisy. */
const LAMBDA = 0.7;

const HOUSE_GAMES = [
  READY_MADE['zombie-for-ten'],
  { edition: 'original', houseRules: { shortDeck: true, handSize: 4 } },
  { edition: 'party', houseRules: { fiveDifferent: true, attacksStack: false } },
] as const;

/** Big tables are slow and rare, so most of them give way to a small one. */
function tableFor(index: number): TableChoice {
  const table = index % 12 === 0 ? tableAt(index / 12, HOUSE_GAMES) : tableAt(index, GAMES);
  return table.seats > 5 && index % 5 > 1 ? { ...table, seats: 2 + (index % 4) } : table;
}

interface Match {
  positions: { seats: number[]; rows: Float32Array }[];
  result: number[];
}

/** Easy bots play the start of some matches, which leaves hands that medium bots would never have. */
function selfPlay(index: number): Match {
  const random = quickRandom(1, index);
  const rollout = rolloutFrom(foldPerspectives(dealtLog(tableFor(index), `train:${index}`)), index);
  if (random.below(3) === 0) rollout.playUntil(1 + random.below(rollout.game.drawPile.length), 'easy');
  const positions: Match['positions'] = [];
  for (let { game } = rollout; game.prompt; { game } = rollout) {
    const seats = contendersOf(game);
    positions.push({ seats, rows: featuresOf(game, seats) });
    rollout.playUntil(rollout.draws + 1 + random.below(game.seats.length));
  }
  return { positions, result: rollout.game.seats.map((_, seat) => Number(seat === rollout.game.winner)) };
}

const add = (list: Float64Array, index: number, amount: number) => {
  list[index] = (list[index] as number) + amount;
};

/** Adds the gradient of the cross-entropy for one row, whose share was off by `error`. */
function backpropagate(
  weights: Float64Array,
  gradient: Float64Array,
  rows: Float32Array,
  start: number,
  error: number,
) {
  for (let unit = 0; unit < UNITS; unit++) {
    const fired = activation(weights, unit, rows, start);
    if (fired === 0) continue;
    const first = unit * UNIT_SIZE;
    const pull = error * (weights[first + FEATURES + 1] as number);
    for (let index = 0; index < FEATURES; index++) add(gradient, first + index, pull * (rows[start + index] as number));
    add(gradient, first + FEATURES, pull);
    add(gradient, first + FEATURES + 1, error * fired);
  }
}

/** Returns the sum of the winner's log-loss over the match's positions. */
function learnFrom({ positions, result }: Match, weights: Float64Array, gradient: Float64Array): number {
  let [target, loss] = [result, 0];
  for (const { seats, rows } of positions.toReversed()) {
    const shares = sharesOf(weights, rows);
    for (const [row, seat] of seats.entries()) {
      backpropagate(weights, gradient, rows, row * FEATURES, (shares[row] ?? 0) - (target[seat] ?? 0));
    }
    loss -= Math.log(shares[seats.indexOf(result.indexOf(1))] ?? 1);
    target = target.map((later, seat) => LAMBDA * later + (1 - LAMBDA) * (shares[seats.indexOf(seat)] ?? 0));
  }
  return loss;
}

function adam(weights: Float64Array) {
  const [mean, square] = [new Float64Array(weights.length), new Float64Array(weights.length)];
  let steps = 0;
  return (gradient: Float64Array, rate: number) => {
    steps++;
    gradient.forEach((slope, index) => {
      add(mean, index, 0.1 * (slope - (mean[index] as number)));
      add(square, index, 0.001 * (slope * slope - (square[index] as number)));
      const spread = Math.sqrt((square[index] as number) / (1 - 0.999 ** steps));
      add(weights, index, (-rate * (mean[index] as number)) / (spread + 1e-8));
    });
    gradient.fill(0);
  };
}

function save(weights: Float64Array): void {
  const units = Array.from({ length: UNITS }, (_, unit) => weights.subarray(unit * UNIT_SIZE, (unit + 1) * UNIT_SIZE));
  const lines = units.map((unit) => Array.from(unit, (weight) => weight.toFixed(3)).join(' '));
  const header = '// Written by `npx tsx bench/analysis/run.ts train`. Each line is one hidden unit.';
  writeFileSync(OUTPUT, `${header}\nexport const WEIGHTS = \`\n${lines.join('\n')}\n\`;\n`);
}

export function train() {
  const matches = Array.from({ length: MATCHES }, (_, index) => selfPlay(index));
  const positions = matches.reduce((count, match) => count + match.positions.length, 0);
  const random = quickRandom(2, 0);
  const weights = Float64Array.from({ length: UNITS * UNIT_SIZE }, () => (random.below(2001) - 1000) / 4000);
  const gradient = new Float64Array(weights.length);
  const step = adam(weights);

  const rows = Array.from({ length: EPOCHS }, (_, epoch) => {
    let loss = 0;
    shuffled(matches, random).forEach((match, index) => {
      loss += learnFrom(match, weights, gradient);
      if ((index + 1) % MATCHES_PER_STEP === 0) step(gradient, 0.006 * (1 - (epoch + index / MATCHES) / EPOCHS));
    });
    return { epoch: epoch + 1, positions, 'log-loss': (loss / positions).toFixed(4) };
  });
  save(weights);
  return rows;
}
