import { fold, kittenOdds, pick, randomStream, rateOf, seedFromText } from '@ninelives/engine';
import { type BotLevel, KITTEN, type UnchainedEvent } from '@ninelives/events';
import { beliefAfter } from '../../packages/engine/src/analysis/beliefs.ts';
import { Tally } from '../../packages/engine/src/analysis/estimates.ts';
import { imaginedWorlds } from '../../packages/engine/src/analysis/worlds.ts';
import { percent, variedMatch, withInterval } from './matches.ts';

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

const ODDS_MATCHES = 800;

/** At every draw on a seat's own turn, the odds as that seat knew them. One seat of each match is followed. */
function oddsForecasts(level: BotLevel): Forecast[] {
  return Array.from({ length: ODDS_MATCHES }, (_, index) => variedMatch('odds', [level], index)).flatMap((log) => {
    const odds = kittenOdds(log, { seat: 0, truth: false });
    return turnsOf(log).flatMap(({ seq }) => {
      const next = log[seq];
      if (next?.type !== 'drew' || next.seat !== 0) return [];
      return { chance: odds[seq - 1] ?? 0, happened: next.card === KITTEN };
    });
  });
}

/** Medium bots hide kittens at random, as the odds assume. Hard bots do not. */
export const oddsCalibration = () =>
  (['medium', 'hard'] as const).flatMap((level) => binned(level, oddsForecasts(level), [0, 0.05, 0.1, 0.2, 0.5]));

const POSITIONS = 640;
const ROLLOUTS = 40;

/** One seat's own chance at one turn of a match, beside an equal share for each living seat. */
function chanceForecast(index: number) {
  const log = variedMatch('calibration', ['medium'], index);
  const random = randomStream(seedFromText('calibration'), `${index}`);
  const past = log.slice(0, pick(turnsOf(log), random).seq);
  const { seats, dead } = fold(past);
  const living = [...seats.keys()].filter((seat) => !dead.includes(seat));
  const seat = pick(living, random);
  const tally = new Tally(imaginedWorlds(beliefAfter(past, seat)), seats.length, `calibration:${index}`);
  while (tally.rollouts < ROLLOUTS) tally.sample(1);
  return { chance: tally.chanceOf(seat).value, equalShare: 1 / living.length, happened: fold(log).winner === seat };
}

export function chanceCalibration() {
  const forecasts = Array.from({ length: POSITIONS }, (_, index) => chanceForecast(index));
  const uninformed = forecasts.map(({ equalShare, happened }) => ({ chance: equalShare, happened }));
  const scores = `Brier ${brier(forecasts).toFixed(3)}; equal shares ${brier(uninformed).toFixed(3)}`;
  return [...binned('medium', forecasts, [0, 0.2, 0.4, 0.6, 0.8]), { count: POSITIONS, happened: scores }];
}
