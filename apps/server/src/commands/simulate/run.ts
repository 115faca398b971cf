import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  type BotMatch,
  matchOfSeries,
  playBotMatch,
  type Series,
  sealedBotMatch,
  seedFromText,
  statisticsOf,
} from '@ninelives/engine';
import { BOT_LEVELS, type BotLevel, EDITION_IDS, toJsonLines, type UnchainedEvent } from '@ninelives/events';
import { nativeHmac, nativeSigner } from '../../platform/signing/native.ts';
import { messageOf, UserError } from '../../platform/user-error.ts';
import { progressLine } from '../progress.ts';
import { report } from './report.ts';

export interface SimulateOptions {
  edition: string;
  seats?: number;
  matches: number;
  seed: string;
  levels: string;
  rotate: boolean;
  out?: string;
  json: boolean;
}

const DEFAULT_SEATS = 4;
const MAX_LEVELS = 5;

function oneOf<Choice extends string>(choices: readonly Choice[], text: string, what: string): Choice {
  const choice = choices.find((known) => known === text.trim().toLowerCase());
  if (!choice) throw new UserError(`There is no ${what} "${text}". Choose from ${choices.join(', ')}.`);
  return choice;
}

function levelsOf({ levels: list, seats }: SimulateOptions): BotLevel[] {
  const levels = list.split(',').map((text) => oneOf(BOT_LEVELS, text, 'level'));
  if (levels.length === 1) return Array.from({ length: seats ?? DEFAULT_SEATS }, () => levels).flat();
  if (levels.length > MAX_LEVELS || levels.length !== (seats ?? levels.length)) {
    const table = seats === undefined ? `at most ${MAX_LEVELS}` : seats;
    throw new UserError(`--levels names ${levels.length} levels for ${table} seats. Give one, or one for each seat.`);
  }
  return levels;
}

function writing(folder: string, write: () => void): void {
  try {
    write();
  } catch (error) {
    throw new UserError(`Cannot write logs to "${folder}": ${messageOf(error)}. Give --out a folder that is writable.`);
  }
}

/** The key follows from the seed text, so that logs repeat. Their seal therefore vouches for no server. */
function logKeeper(folder: string, seed: string) {
  const signer = nativeSigner(seedFromText(`key:${seed}`));
  writing(folder, () => mkdirSync(folder, { recursive: true }));
  return {
    key: signer.key,
    play(settings: BotMatch): UnchainedEvent[] {
      const log = sealedBotMatch(settings, signer, nativeHmac);
      writing(folder, () => writeFileSync(join(folder, `${settings.match}.jsonl`), toJsonLines(log)));
      return log;
    },
  };
}

export function run(options: SimulateOptions): void {
  const { matches, seed, rotate, out } = options;
  const edition = oneOf(EDITION_IDS, options.edition, 'edition');
  const series: Series = { edition, levels: levelsOf(options), rotate, seed };
  const keeper = out === undefined ? undefined : logKeeper(out, seed);
  const play = keeper?.play ?? playBotMatch;

  const statistics = statisticsOf(series.levels);
  const progress = progressLine('Simulating');
  for (let index = 0; index < matches; index++) {
    statistics.add(play(matchOfSeries(series, index)));
    progress.show((index + 1) / matches);
  }
  progress.clear();

  const result = { ...series, ...statistics.result(), key: keeper?.key };
  console.log(options.json ? JSON.stringify(result) : report(result));
}
