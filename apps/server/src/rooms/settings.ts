import { choiceProblem, hasHouseRules, rulesetProblem, tableSizesOf, tidyChoice } from '@ninelives/engine';
import { asksForRatings, DEFAULT_CLOCK, MIN_SEATS, type NewRoom, type RoomSettings } from '@ninelives/events';
import type { Deal } from './events.ts';

export const withDefaults = (chosen: NewRoom): RoomSettings => ({
  ...tidyChoice(chosen),
  seats: chosen.seats ?? tableSizesOf(chosen).at(-1) ?? MIN_SEATS,
  bots: chosen.bots ?? 0,
  botLevel: chosen.botLevel ?? 'medium',
  clock: { ...DEFAULT_CLOCK, ...chosen.clock },
  visibility: chosen.visibility ?? 'unlisted',
  rated: chosen.rated ?? false,
});

/** A sentence that says what to change, or null if the settings can be played. */
export function settingsProblem(settings: RoomSettings): string | null {
  if (settings.bots >= settings.seats) return 'bots: must leave a seat for a person';
  return (choiceProblem(settings) ?? rulesetProblem(settings, settings.seats))?.message ?? null;
}

export const isRatedDeal = ({ settings, bots }: Deal): boolean =>
  asksForRatings(settings) && bots === 0 && !hasHouseRules(settings);
