import { BOT_LEVELS, type BotLevel, isKitten, type UnchainedEvent } from '@ninelives/events';
import { isMove } from '../story/actions.ts';

/** A share of trials, with the bounds of its 95% interval. */
export interface Rate {
  wins: number;
  trials: number;
  rate: number;
  low: number;
  high: number;
}

export const Z_95 = 1.96;

/** Wilson's interval, which stays honest near 0 and 1. */
export function rateOf(wins: number, trials: number): Rate {
  if (trials === 0) return { wins, trials, rate: 0, low: 0, high: 1 };
  const rate = wins / trials;
  const pull = Z_95 ** 2 / trials;
  const centre = (rate + pull / 2) / (1 + pull);
  const reach = (Z_95 * Math.sqrt((rate * (1 - rate) + pull / 4) / trials)) / (1 + pull);
  return { wins, trials, rate, low: Math.max(0, centre - reach), high: Math.min(1, centre + reach) };
}

const COUNTED = {
  moves: isMove,
  draws: (event) => event.type === 'drew',
  plays: (event) => event.type === 'played',
  nopes: (event) => event.type === 'noped',
  kittensDrawn: (event) => event.type === 'drew' && isKitten(event.card),
  saves: (event) => event.type === 'defused',
  revivals: (event) => event.type === 'revived',
} satisfies Record<string, (event: UnchainedEvent) => boolean>;

export type Counted = keyof typeof COUNTED;

export interface Statistics {
  matches: number;
  bySeat: Rate[];
  /** Index 0 is whichever seat played first. */
  byTurnOrder: Rate[];
  /** The share of matches that some bot of the level won. */
  byLevel: (Rate & { level: BotLevel; seats: number })[];
  perMatch: Record<Counted, number>;
}

/** Sums up finished bot matches, one at a time, among the given levels in any seating. */
export function statisticsOf(levels: readonly BotLevel[]) {
  const counts = new Map<string, number>();
  const countOf = (key: string) => counts.get(key) ?? 0;
  const raise = (key: string, by = 1) => counts.set(key, countOf(key) + by);
  const share = (key: string) => rateOf(countOf(key), countOf('matches'));

  return {
    add(log: readonly UnchainedEvent[]): void {
      const winner = log.find((event) => event.type === 'won')?.seat;
      const first = log.find((event) => event.type === 'dealt')?.turn;
      if (winner === undefined || first === undefined) throw new Error('Only a finished match can be counted.');
      raise('matches');
      raise(`seat ${winner}`);
      raise(`order ${(winner - first + levels.length) % levels.length}`);
      raise(`level ${log.filter((event) => event.type === 'joined')[winner]?.level}`);
      for (const [name, test] of Object.entries(COUNTED)) raise(name, log.filter(test).length);
    },
    result: (): Statistics => ({
      matches: countOf('matches'),
      bySeat: levels.map((_, seat) => share(`seat ${seat}`)),
      byTurnOrder: levels.map((_, place) => share(`order ${place}`)),
      byLevel: BOT_LEVELS.filter((level) => levels.includes(level)).map((level) => ({
        level,
        seats: levels.filter((other) => other === level).length,
        ...share(`level ${level}`),
      })),
      perMatch: Object.fromEntries(
        Object.keys(COUNTED).map((name) => [name, countOf(name) / countOf('matches')]),
      ) as Record<Counted, number>,
    }),
  };
}
