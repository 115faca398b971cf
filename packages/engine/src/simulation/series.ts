import type { BotLevel, RulesChoice } from '@ninelives/events';
import { seedFromText } from '../chance/random.ts';
import type { BotMatch } from './simulate.ts';

export interface Series extends RulesChoice {
  levels: readonly BotLevel[];
  /** Moves every level on by one seat after each match. */
  rotate: boolean;
  seed: string;
}

/** A fixed start, so that the same series gives the same bytes on any day. */
export const START_OF_SERIES = Date.UTC(2025, 0, 1);

/** Starts the `player` of an outside program in a simulated match. No account's id does. */
export const PROGRAM_ID_PREFIX = 'program-';

/** The settings of one match of a series. They do not depend on how many matches there are. */
export function matchOfSeries({ edition, packs, houseRules, levels, rotate, seed }: Series, index: number): BotMatch {
  const turned = rotate ? levels.length - (index % levels.length) : 0;
  const changes = [packs, houseRules].filter((change) => change !== undefined);
  const series = seedFromText(JSON.stringify([edition, levels, rotate, seed, ...changes])).slice(0, 8);
  return {
    match: `sim-${series}-${String(index + 1).padStart(6, '0')}`,
    edition,
    packs,
    houseRules,
    levels: [...levels.slice(turned), ...levels.slice(0, turned)],
    seed: seedFromText(`match:${index}:${seed}`),
    at: START_OF_SERIES,
  };
}
