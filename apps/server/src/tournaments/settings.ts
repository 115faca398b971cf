import { rulesetProblem, tableSizesOf, tidyChoice } from '@ninelives/engine';
import {
  DEFAULT_CLOCK,
  MIN_SEATS,
  type TournamentChoice,
  type TournamentSettings,
  USUAL_BREAK_MS,
  USUAL_ROUNDS,
  usualLimitMs,
} from '@ninelives/events';

const USUAL_SEATS = 5;

export function withDefaults(chosen: TournamentChoice): TournamentSettings {
  const clock = { ...DEFAULT_CLOCK, ...chosen.clock };
  return {
    name: chosen.name,
    ...tidyChoice(chosen),
    seats: chosen.seats ?? Math.min(USUAL_SEATS, tableSizesOf(chosen).at(-1) ?? MIN_SEATS),
    clock,
    rounds: chosen.rounds ?? USUAL_ROUNDS,
    finalists: chosen.finalists ?? 0,
    entry: chosen.entry ?? 'open',
    visibility: chosen.visibility ?? 'unlisted',
    breakMs: chosen.breakMs === undefined ? USUAL_BREAK_MS : chosen.breakMs,
    limitMs: chosen.limitMs ?? usualLimitMs(clock.turnMs),
  };
}

/** A sentence that says what to change, or null if every table that any field could need can be dealt. */
export function settingsProblem(settings: TournamentSettings): string | null {
  const largest = Math.max(settings.seats, settings.finalists, MIN_SEATS + 1);
  for (let seats = largest; seats >= MIN_SEATS; seats--) {
    const problem = rulesetProblem(settings, seats);
    if (problem) return `A table may have ${MIN_SEATS} to ${largest} seats. ${problem.message}`;
  }
  return null;
}
