import {
  botMove,
  evolvePerspectives,
  fold,
  foldPerspectives,
  kittenOdds,
  matchOfSeries,
  perspectiveOf,
  playBotMatch,
  READY_MADE,
  randomStream,
  reviewOf,
  seedFromText,
} from '@ninelives/engine';
import { BOT_LEVELS, type BotLevel, type RulesChoice, type UnchainedEvent } from '@ninelives/events';
import { playersMatch, variedMatch } from './matches.ts';
import { GAMES, type TableChoice, titleOf } from './tables.ts';

/** Processor time, which a busy machine disturbs less than the clock. */
function cpuMs(work: () => void): number {
  const start = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

/** For each move of a match, all that the server does to choose it: the random stream and the bot. */
function decisionsOf(log: readonly UnchainedEvent[], level: BotLevel): (() => void)[] {
  const seed = seedFromText('cost');
  let table = foldPerspectives(log.slice(0, 1));
  return log.slice(1).flatMap((event) => {
    const before = table;
    table = evolvePerspectives(table, [event]);
    if (!('by' in event) || !before.game.prompt?.seats.includes(event.seat)) return [];
    const { seat, seq } = event;
    return () => botMove(perspectiveOf(before, seat), seat, level, randomStream(seed, `bot:${seq}`));
  });
}

const COST_MATCHES = 63;

export const moveCost = () =>
  BOT_LEVELS.map((level) => {
    const logs = Array.from({ length: COST_MATCHES }, (_, index) => variedMatch('cost', [level], index));
    const decisions = logs.flatMap((log) => decisionsOf(log, level));
    const times = decisions.map(cpuMs).sort((one, other) => one - other);
    const total = times.reduce((sum, time) => sum + time, 0);
    return {
      level,
      moves: decisions.length,
      'mean CPU ms': (total / decisions.length).toFixed(3),
      '99.9th percentile ms': times[Math.floor(times.length * 0.999)]?.toFixed(2),
    };
  });

const ODDS_MATCHES = 10;

/** The odds after every event of a ten-seat match, for each of its seats. */
export const oddsCost = () =>
  [
    { edition: 'party' } as const,
    { edition: 'party', packs: ['imploding'] } satisfies RulesChoice,
    READY_MADE['zombie-for-ten'],
  ].map((rules) => {
    const levels = Array.from({ length: 10 }, (_, seat) => BOT_LEVELS[seat % BOT_LEVELS.length] ?? 'medium');
    const times = Array.from({ length: ODDS_MATCHES }, (_, index) => {
      const log = playBotMatch(matchOfSeries({ ...rules, levels, rotate: true, seed: 'odds' }, index));
      return levels.map((_, seat) => cpuMs(() => kittenOdds(log, { seat, truth: false })));
    }).flat();
    const mean = times.reduce((sum, time) => sum + time, 0) / times.length;
    return { game: titleOf(rules), 'mean CPU ms': Math.round(mean), 'slowest CPU ms': Math.round(Math.max(...times)) };
  });

const REVIEWED: TableChoice[] = [
  ...GAMES.map((game) => ({ ...game, seats: 4 })),
  { edition: 'party', packs: ['imploding'], seats: 10 },
];

/** The first match at a table that seat 0 lasts to the end of, since it then has the most decisions. */
function longMatch(table: TableChoice): UnchainedEvent[] {
  for (let attempt = 0; ; attempt++) {
    const log = playersMatch(table, `review:${attempt}`, 'medium');
    if (!fold(log).dead.slice(0, -1).includes(0)) return log;
  }
}

/** The first row pays for warming up, as a review in a fresh worker does. */
export const reviewCost = () =>
  REVIEWED.map((table) => {
    const log = longMatch(table);
    const work = reviewOf(log, { seat: 0, truth: false });
    const first = cpuMs(() => work.next());
    let decisions = 0;
    const rest = cpuMs(() => {
      for (const review of work) decisions = review.decisions.length;
    });
    const seconds = (ms: number) => (ms / 1000).toFixed(1);
    return {
      game: titleOf(table),
      seats: table.seats,
      events: log.length,
      decisions,
      'first grade, CPU s': seconds(first),
      'whole review, CPU s': seconds(first + rest),
    };
  });
