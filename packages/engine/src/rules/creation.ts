import { commitmentOf, type EventOf, FORMAT_1_EDITIONS, LOG_FORMAT, type RulesChoice } from '@ninelives/events';
import { rulesetProblem } from '../editions/problems.ts';
import { isPlainEdition, resolveRuleset } from '../editions/ruleset.ts';
import type { Game } from '../state/game.ts';

/** Raise this when a rule changes, and keep the old behaviour for matches whose `rules` is lower. */
export const RULES_VERSION = 1;

export const isFromNewerVersion = ({ format, rules }: Pick<Game, 'format' | 'rules'>): boolean =>
  format > LOG_FORMAT || rules > RULES_VERSION;

export type MatchSettings = Pick<EventOf<'created'>, 'match' | 'at' | 'seats' | 'clock' | 'visibility' | 'host'> &
  RulesChoice & { seed: string };

/** A match is in the oldest format that can hold it, so that as many programs as possible can play and verify it. */
export function formatFor(choice: RulesChoice): Pick<EventOf<'created'>, 'format' | 'ruleset'> {
  const ruleset = resolveRuleset(choice);
  const isPlain = isPlainEdition(ruleset);
  return isPlain && FORMAT_1_EDITIONS.some((id) => id === choice.edition) ? { format: 1 } : { format: 2, ruleset };
}

/** The first event of a match. Throws a `RangeError` that says what to change if its rules cannot be played. */
export function create(settings: MatchSettings): EventOf<'created'> {
  const problem = rulesetProblem(settings, settings.seats);
  if (problem) throw new RangeError(problem.message);
  return uncheckedCreation(settings);
}

/** For a match that will not be dealt, since it starts from a written position. */
export function uncheckedCreation(settings: MatchSettings): EventOf<'created'> {
  const { match, at, edition, seats, clock, visibility, host, seed } = settings;
  const { format, ruleset } = formatFor(settings);
  return {
    seq: 1,
    at,
    type: 'created',
    match,
    format,
    rules: RULES_VERSION,
    edition,
    ...(ruleset && { ruleset }),
    seats,
    clock,
    visibility,
    host,
    commitment: commitmentOf(seed),
    seed,
  };
}
