import {
  botMove,
  evolvePerspectives,
  fold,
  foldPerspectives,
  kittenOdds,
  perspectiveOf,
  randomStream,
  reviewOf,
  seedFromText,
  viewOf,
} from '@ninelives/engine';
import { BOT_LEVELS, type BotLevel, type UnchainedEvent } from '@ninelives/events';
import { variedMatch } from './matches.ts';

/** Processor time, which a busy machine disturbs less than the clock. */
function cpuMs(work: () => void): number {
  const start = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

/** For each move of a match, all that the server does to choose it: the view, the random stream and the bot. */
function decisionsOf(log: readonly UnchainedEvent[], level: BotLevel): (() => void)[] {
  const seed = seedFromText('cost');
  let table = foldPerspectives(log.slice(0, 1));
  return log.slice(1).flatMap((event) => {
    const before = table;
    table = evolvePerspectives(table, [event]);
    if (!('by' in event)) return [];
    const { seat, seq } = event;
    return () => botMove(viewOf(perspectiveOf(before, seat), seat), level, randomStream(seed, `bot:${seq}`));
  });
}

const COST_MATCHES = 160;
const REPEATS = 3;

/** The fastest of a few tries, which leaves out the pauses of a busy machine and of garbage collection. */
function clockMs(work: () => void): number {
  const tries = Array.from({ length: REPEATS }, () => {
    const start = performance.now();
    work();
    return performance.now() - start;
  });
  return Math.min(...tries);
}

export const moveCost = () =>
  BOT_LEVELS.map((level) => {
    const logs = Array.from({ length: COST_MATCHES }, (_, index) => variedMatch('cost', [level], index));
    const decisions = logs.flatMap((log) => decisionsOf(log, level));
    const total = cpuMs(() => {
      for (const decision of decisions) decision();
    });
    const slowest = Math.max(...decisions.map(clockMs));
    return {
      level,
      moves: decisions.length,
      'mean CPU ms': (total / decisions.length).toFixed(3),
      'slowest position ms': slowest.toFixed(3),
    };
  });

/** One table of each size, in a different edition each. */
const REVIEWED = [0, 5, 10, 15];

/** The moves are passed off as a player's, since only those are searched for something better. */
export const reviewCost = () =>
  REVIEWED.map((index) => {
    const played = variedMatch('review', ['easy', 'medium', 'hard'], index);
    const log = played.map((event): UnchainedEvent => ('by' in event ? { ...event, by: 'player' } : event));
    const standpoint = { seat: 0, truth: false };
    const { edition, seats } = fold(log);
    const odds = cpuMs(() => kittenOdds(log, standpoint));
    let margins: number[] = [];
    const review = cpuMs(() => {
      for (const { chances } of reviewOf(log, standpoint)) margins = chances.map(({ seats }) => seats[0]?.margin ?? 0);
    });
    return {
      edition,
      seats: seats.length,
      events: log.length,
      'odds CPU ms': Math.round(odds),
      'review CPU s': (review / 1000).toFixed(1),
      'widest margin': Math.ceil(Math.max(...margins) * 100),
    };
  });
