import {
  botMove,
  type Command,
  decide,
  dueAt,
  dueCommand,
  evolvePerspectives,
  foldPerspectives,
  type Game,
  matchOfSeries,
  perspectiveOf,
  playBotMatch,
  type Rate,
  randomStream,
  seedFromText,
} from '@ninelives/engine';
import type { BotLevel, Move, UnchainedEvent } from '@ninelives/events';
import { dealtLog } from './self-play.ts';
import { type TableChoice, tableAt } from './tables.ts';

/** The matches of a row that goes through every game at every table size. The seats take `levels` in turn. */
export function variedMatch(seed: string, levels: readonly BotLevel[], index: number): UnchainedEvent[] {
  const { seats, ...rules } = tableAt(index);
  const seated = Array.from({ length: seats }, (_, seat) => levels[(index + seat) % levels.length] ?? 'medium');
  return playBotMatch(matchOfSeries({ ...rules, levels: seated, rotate: false, seed }, index));
}

/** A match in which seat 0 plays as a bot of `level` would, unless `instead` gives it a move. */
export function playersMatch(
  table: TableChoice,
  label: string,
  level: BotLevel,
  instead: (known: Game) => Move | undefined = () => undefined,
): UnchainedEvent[] {
  const log = dealtLog(table, label);
  const random = randomStream(seedFromText(label), 'player');
  let now = foldPerspectives(log);
  for (let { prompt, at } = now.game; prompt; { prompt, at } = now.game) {
    const known = perspectiveOf(now, 0);
    const move = prompt.seats.includes(0) && (instead(known) ?? botMove(known, 0, level, random));
    const command: Command | null = move
      ? { type: 'move', at, seat: 0, prompt: prompt.id, by: 'player', move }
      : dueCommand(now, dueAt(now.game) ?? at);
    const outcome = command && decide(now.game, command);
    if (!outcome?.events) throw new Error(`A move was refused: ${outcome?.refused.code}`);
    log.push(...outcome.events);
    now = evolvePerspectives(now, outcome.events, outcome.game);
  }
  return log;
}

export const percent = (share: number): string => (share * 100).toFixed(1);
export const withInterval = ({ rate, low, high }: Rate): string =>
  `${percent(rate)}% (${percent(low)}–${percent(high)})`;
