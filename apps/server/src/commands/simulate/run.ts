import {
  type BotMatch,
  matchOfSeries,
  playBotMatch,
  rulesetProblem,
  type Series,
  sealedBotMatch,
  statisticsOf,
} from '@ninelives/engine';
import { BOT_LEVELS, type BotLevel, EDITION_IDS, MAX_SEATS, PACK_IDS, type RulesChoice } from '@ninelives/events';
import { UserError } from '../../platform/errors.ts';
import { nativeHmac } from '../../platform/signing/native.ts';
import { progressLine } from '../progress.ts';
import type { Opponent } from './arena/arena.ts';
import { runArena } from './arena/run.ts';
import { loadHouseRules } from './house-rules-file.ts';
import { logKeeper } from './log-keeper.ts';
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
  program?: string[];
  against?: string[];
  moveMs: number;
  out?: string;
  json: boolean;
}

const DEFAULT_SEATS = 4;

function oneOf<Choice extends string>(choices: readonly Choice[], text: string, what: string): Choice {
  const choice = choices.find((known) => known === text.trim().toLowerCase());
  if (!choice) throw new UserError(`There is no ${what} "${text}". Choose from ${choices.join(', ')}.`);
  return choice;
}

const levelsIn = (list: string) => list.split(',').map((text) => oneOf(BOT_LEVELS, text, 'level'));

function levelsOf({ levels: list, seats }: SimulateOptions): BotLevel[] {
  const levels = levelsIn(list);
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

/** Those in the seats beside the program's. One stands for all. */
function opponentsOf({ against, levels, seats }: SimulateOptions): Opponent[] {
  const named = against?.map((command) => ({ command })) ?? levelsIn(levels);
  const wanted = seats === undefined ? Math.min(named.length, MAX_SEATS - 1) : seats - 1;
  if (named.length === 1) return Array.from({ length: wanted }, () => named).flat();
  if (named.length === wanted) return named;
  throw new UserError(
    `That is ${named.length} opponents for ${wanted + 1} seats. Give one, or one for each seat but the program's.`,
  );
}

function requirePlayable(rules: RulesChoice, seats: number): void {
  const problem = rulesetProblem(rules, seats);
  if (problem) throw new UserError(problem.message);
}

const keeperOf = ({ out, seed }: SimulateOptions) => (out === undefined ? undefined : logKeeper(out, seed));

async function measurePrograms(programs: string[], options: SimulateOptions): Promise<void> {
  const { matches, seed, moveMs, json } = options;
  const [rules, opponents] = [await rulesOf(options), opponentsOf(options)];
  const seats = opponents.length + 1;
  requirePlayable(rules, seats);
  const arena = { ...rules, programs, opponents, deals: Math.ceil(matches / seats), seed, moveMs };
  await runArena(arena, keeperOf(options), json);
}

export async function run(options: SimulateOptions): Promise<void> {
  const { matches, seed, rotate, program, against } = options;
  if (program) return measurePrograms(program, options);
  if (against) throw new UserError('--against needs --program, which names the bot to measure.');
  const series: Series = { ...(await rulesOf(options)), levels: levelsOf(options), rotate, seed };
  requirePlayable(series, series.levels.length);
  const keeper = keeperOf(options);
  const play = (settings: BotMatch) =>
    keeper?.keep(settings.match, sealedBotMatch(settings, keeper.signer, nativeHmac)) ?? playBotMatch(settings);

  const statistics = statisticsOf(series.levels);
  const progress = progressLine('Simulating');
  for (let index = 0; index < matches; index++) {
    statistics.add(play(matchOfSeries(series, index)));
    progress.show((index + 1) / matches);
  }
  progress.clear();

  const result = { ...series, ...statistics.result(), key: keeper?.signer.key };
  console.log(options.json ? JSON.stringify(result) : report(result));
}
