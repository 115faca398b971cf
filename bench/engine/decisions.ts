// npx tsx bench/engine/decisions.ts: what a decision costs in this build and in release 0.1.0, on the same commands.
import { rmSync } from 'node:fs';
import { cpus, loadavg } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { type Command, matchOfSeries, playBotMatch } from '@ninelives/engine';
import type { UnchainedEvent } from '@ninelives/events';
import { build } from 'esbuild';
import { unpackBuild } from '../../test/releases/kept-build.ts';

type Engine = typeof import('../../packages/engine/src/public.ts');

const MATCHES = 100;
const ROUNDS = 15;

// Bundled and minified as the kept release is, since tsx makes the engine slower than it is when installed.
const folder = unpackBuild('0.1.0');
const entryPoints = ['packages/engine/src/public.ts'];
await build({ entryPoints, outfile: join(folder, 'today.mjs'), bundle: true, minify: true, format: 'esm' });
const load = (name: string): Promise<Engine> => import(pathToFileURL(join(folder, name)).href);
const builds = { '0.1.0': await load('engine.mjs'), today: await load('today.mjs') };
rmSync(folder, { recursive: true });

/** The events up to the first prompt, and the moves that followed. */
function recording(log: UnchainedEvent[]) {
  const commands: Command[] = [];
  let prompt = 0;
  for (const event of log) {
    if (event.type === 'asked') prompt = event.prompt;
    if ('move' in event && event.move) {
      commands.push({ type: 'move', at: event.at, seat: event.seat, prompt, move: event.move, by: 'bot' });
    }
  }
  return { opening: log.slice(0, log.findIndex(({ type }) => type === 'asked') + 1), commands };
}

const levels = ['easy', 'medium', 'medium', 'hard'] as const;
const matches = Array.from({ length: MATCHES }, (_, index) =>
  recording(playBotMatch(matchOfSeries({ edition: 'original', levels, rotate: true, seed: 'bench' }, index))),
);
const decisions = matches.reduce((sum, { commands }) => sum + commands.length, 0);

function microsecondsEach({ decide, fold }: Engine): number {
  const started = process.cpuUsage();
  for (const { opening, commands } of matches) {
    let game = fold(opening);
    for (const command of commands) {
      const outcome = decide(game, command);
      if (outcome.refused) throw new Error(`A recorded move was refused: ${outcome.refused.code}`);
      game = outcome.game;
    }
  }
  const { user, system } = process.cpuUsage(started);
  return (user + system) / decisions;
}

// The builds take turns, so that both meet the same noise. The first rounds warm them up.
const entries = Object.entries(builds);
const rounds = Array.from({ length: ROUNDS + 3 }, () => entries.map(([, engine]) => microsecondsEach(engine))).slice(3);

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}, load ${loadavg()[0]?.toFixed(1)}`);
console.log(`CPU µs for a decision in Original at four seats: ${decisions} decisions, ${ROUNDS} rounds`);
console.table(
  entries.map(([name], index) => {
    const times = rounds.map((round) => round[index] ?? 0).sort((one, other) => one - other);
    return { build: name, median: times[ROUNDS >> 1]?.toFixed(1), least: times[0]?.toFixed(1) };
  }),
);
