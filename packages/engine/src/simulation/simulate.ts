import {
  type BotLevel,
  chainEvents,
  chainOf,
  DEFAULT_CLOCK,
  type Hmac,
  type MatchEvent,
  type RulesChoice,
  type Signer,
  type UnchainedEvent,
} from '@ninelives/events';
import { freeBotName } from '../bots/names.ts';
import { dueAt, dueCommand } from '../clock/schedule.ts';
import { decide } from '../machine/decide.ts';
import type { Command } from '../rules/commands.ts';
import { create } from '../rules/creation.ts';
import { evolvePerspectives, foldPerspectives } from '../secrecy/perspectives.ts';

export interface BotMatch extends RulesChoice {
  match: string;
  /** One for each seat. */
  levels: readonly BotLevel[];
  seed: string;
  at: number;
}

/** Plays a match between bots to its end, on a clock that only moves when a bot pauses. */
export function playBotMatch({ levels, ...chosen }: BotMatch): UnchainedEvent[] {
  const settings = { ...chosen, seats: levels.length, clock: DEFAULT_CLOCK };
  const log: UnchainedEvent[] = [create({ ...settings, visibility: 'public', host: null })];
  let table = foldPerspectives(log);

  function run(command: Command | null): void {
    const outcome = command && decide(table.game, command);
    if (!outcome?.events) throw new Error(`A bot could not move after event ${log.length}: ${outcome?.refused.code}`);
    log.push(...outcome.events);
    table = evolvePerspectives(table, outcome.events, outcome.game);
  }

  for (const level of levels) run({ type: 'add-bot', at: chosen.at, name: freeBotName(table.game), level });
  for (let due = dueAt(table.game); due !== null; due = dueAt(table.game)) run(dueCommand(table, due));
  return log;
}

/** The same, chained and sealed. */
export const sealedBotMatch = (settings: BotMatch, signer: Signer, mac?: Hmac): MatchEvent[] =>
  chainEvents({ match: settings.match, link: chainOf(settings.seed, mac), signer }, '', playBotMatch(settings));
