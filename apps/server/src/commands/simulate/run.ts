import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  type BotMatch,
  matchOfSeries,
  playBotMatch,
  rulesetProblem,
  type Series,
  sealedBotMatch,
  seedFromText,
  statisticsOf,
} from '@ninelives/engine';
import {
  BOT_LEVELS,
  type BotLevel,
  EDITION_IDS,
  MAX_SEATS,
  PACK_IDS,
  type RulesChoice,
  toJsonLines,
  type UnchainedEvent,
} from '@ninelives/events';
import { nativeHmac, nativeSigner } from '../../platform/signing/native.ts';
import { messageOf, UserError } from '../../platform/user-error.ts';
import { progressLine } from '../progress.ts';
import { loadHouseRules } from './house-rules-file.ts';
import { report } from './report.ts';

export interface SimulateOptions {
  edition: string;
  packs?: string;
  houseRules?: string;
  seats?: number;
  matches: number;
  seed: string;
  levels: string;
  rotate: boolean;
  out?: string;
  json: boolean;
}

const DEFAULT_SEATS = 4;

function oneOf<Choice extends string>(choices: readonly Choice[], text: string, what: string): Choice {
  const choice = choices.find((known) => known === text.trim().toLowerCase());
  if (!choice) throw new UserError(`There is no ${what} "${text}". Choose from ${choices.join(', ')}.`);
  return choice;
}

function levelsOf({ levels: list, seats }: SimulateOptions): BotLevel[] {
  const levels = list.split(',').map((text) => oneOf(BOT_LEVELS, text, 'level'));
  if (levels.length === 1) return Array.from({ length: seats ?? DEFAULT_SEATS }, () => levels).flat();
  if (levels.length > MAX_SEATS || levels.length !== (seats ?? levels.length)) {
    const table = seats === undefined ? `at most ${MAX_SEATS}` : seats;
    throw new UserError(`--levels names ${levels.length} levels for ${table} seats. Give one, or one for each seat.`);
  }
  return levels;
}

async function rulesOf({ edition, packs, houseRules }: SimulateOptions): Promise<RulesChoice> {
  return {
    edition: oneOf(EDITION_IDS, edition, 'edition'),
    ...(packs !== undefined && { packs: packs.split(',').map((text) => oneOf(PACK_IDS, text, 'pack')) }),
    ...(houseRules !== undefined && { houseRules: await loadHouseRules(houseRules) }),
  };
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

export async function run(options: SimulateOptions): Promise<void> {
  const { matches, seed, rotate, out } = options;
  const series: Series = { ...(await rulesOf(options)), levels: levelsOf(options), rotate, seed };
  const problem = rulesetProblem(series, series.levels.length);
  if (problem) throw new UserError(problem.message);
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
