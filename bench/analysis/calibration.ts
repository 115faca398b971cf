import { foldPerspectives, isAlive, kittenOdds, pick, rateOf } from '@ninelives/engine';
import { type BotLevel, isKitten, type UnchainedEvent } from '@ninelives/events';
import { evaluate } from '../../packages/engine/src/analysis/rollouts/evaluator.ts';
import { quickRandom } from '../../packages/engine/src/analysis/rollouts/quick-random.ts';
import { percent, variedMatch, withInterval } from './matches.ts';
import { dealtLog, rolloutFrom } from './self-play.ts';
import { tableAt } from './tables.ts';

interface Forecast {
  chance: number;
  happened: boolean;
}

const mean = (values: readonly number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;
const brier = (forecasts: readonly Forecast[]) =>
  mean(forecasts.map(({ chance, happened }) => (chance - +happened) ** 2));

/** Groups forecasts by their size, between the given edges, and sets each group against what came of it. */
function binned(table: string, forecasts: readonly Forecast[], edges: readonly number[]) {
  const binOf = ({ chance }: Forecast) => edges.findLastIndex((edge) => chance >= edge);
  return edges.map((edge, bin) => {
    const inBin = forecasts.filter((forecast) => binOf(forecast) === bin);
    return {
      table,
      from: `${edge * 100}%`,
      count: inBin.length,
      forecast: `${percent(mean(inBin.map(({ chance }) => chance)))}%`,
      happened: withInterval(rateOf(inBin.filter(({ happened }) => happened).length, inBin.length)),
    };
  });
}

const turnsOf = (log: readonly UnchainedEvent[]) =>
  log.filter((event) => event.type === 'asked' && event.kind === 'turn');

const ODDS_MATCHES = 420;

/** At every draw on a seat's own turn, the odds as that seat knew them. One seat of each match is followed. */
function oddsForecasts(level: BotLevel): Forecast[] {
  return Array.from({ length: ODDS_MATCHES }, (_, index) => variedMatch('odds', [level], index)).flatMap((log) => {
    const odds = kittenOdds(log, { seat: 0, truth: false });
    return turnsOf(log).flatMap(({ seq }) => {
      const next = log[seq];
      if (next?.type !== 'drew' || next.seat !== 0) return [];
      return { chance: odds[seq - 1] ?? 0, happened: isKitten(next.card) };
    });
  });
}

/** Medium bots hide kittens at random, as the odds assume. Hard bots do not. */
export const oddsCalibration = () =>
  (['medium', 'hard'] as const).flatMap((level) => binned(level, oddsForecasts(level), [0, 0.05, 0.1, 0.2, 0.5]));

const MATCHES = 2100;

/** Every seat's chance by the evaluator alone, at one moment of a match that it was not trained on. */
function evaluatorForecasts(index: number) {
  const rollout = rolloutFrom(foldPerspectives(dealtLog(tableAt(index), `calibration:${index}`)), index);
  const games = [];
  for (; rollout.game.prompt; rollout.playUntil(rollout.draws + 1)) games.push(rollout.game);
  const game = pick(games, quickRandom(3, index));
  const chances = evaluate(game);
  const living = [...game.seats.keys()].filter((seat) => isAlive(game, seat));
  return living.map((seat) => ({
    chance: chances[seat] ?? 0,
    equalShare: 1 / living.length,
    happened: rollout.game.winner === seat,
  }));
}

export function evaluatorCalibration() {
  const forecasts = Array.from({ length: MATCHES }, (_, index) => evaluatorForecasts(index)).flat();
  const uninformed = forecasts.map(({ equalShare, happened }) => ({ chance: equalShare, happened }));
  const scores = `Brier ${brier(forecasts).toFixed(3)}; equal shares ${brier(uninformed).toFixed(3)}`;
  return [
    ...binned('evaluator', forecasts, [0, 0.1, 0.2, 0.4, 0.6, 0.8]),
    { count: forecasts.length, happened: scores },
  ];
}
