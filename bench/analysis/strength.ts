import {
  decide,
  dueAt,
  dueCommand,
  evolvePerspectives,
  fold,
  foldPerspectives,
  matchOfSeries,
  perspectiveOf,
  playBotMatch,
  randomMove,
  randomStream,
  rateOf,
  viewOf,
} from '@ninelives/engine';
import type { BotLevel, RulesChoice, UnchainedEvent } from '@ninelives/events';
import { withInterval } from './matches.ts';
import { GAMES, titleOf } from './tables.ts';

const MATCHES = 400;

/** Plays a match again from its deal, with one seat making any legal move but always saving itself. */
function winnerAgainstChance(log: readonly UnchainedEvent[], seat: number, seed: string): number | null {
  let table = foldPerspectives(log.slice(0, log.findIndex(({ type }) => type === 'asked') + 1));
  const random = randomStream(seed, 'random player');
  for (let due = dueAt(table.game); due !== null; due = dueAt(table.game)) {
    const command = dueCommand(table, due);
    if (command?.type !== 'move') throw new Error('A bot had no move.');
    const move = command.seat === seat ? randomMove(viewOf(perspectiveOf(table, seat), seat), random) : command.move;
    const { events, game, refused } = decide(table.game, { ...command, move });
    if (refused) throw new Error(refused.message);
    table = evolvePerspectives(table, events, game);
  }
  return table.game.winner;
}

function duels(rules: RulesChoice, levels: [BotLevel, BotLevel]) {
  let [overRival, overChance] = [0, 0];
  for (let index = 0; index < MATCHES; index++) {
    const settings = matchOfSeries({ ...rules, levels, rotate: true, seed: 'strength' }, index);
    const seat = settings.levels.indexOf(levels[0]);
    const log = playBotMatch(settings);
    if (fold(log).winner === seat) overRival++;
    if (winnerAgainstChance(log, 1 - seat, settings.seed) === seat) overChance++;
  }
  return {
    game: titleOf(rules),
    bot: levels[0],
    'against random play': withInterval(rateOf(overChance, MATCHES)),
    'against the level below': withInterval(rateOf(overRival, MATCHES)),
  };
}

/** Win rates in two-seat matches, with the seats rotated. */
export const strength = () =>
  GAMES.flatMap((game) => [duels(game, ['hard', 'medium']), duels(game, ['medium', 'easy'])]);
