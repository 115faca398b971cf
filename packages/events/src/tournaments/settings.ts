import * as z from 'zod';
import { rulesChoiceSchema } from '../ruleset.ts';
import { clockSchema, MAX_SEATS, tableSizeSchema, timeSchema, visibilitySchema } from '../table.ts';
import { titleSchema } from '../text.ts';

export const MAX_ENTRANTS = 200;
/** Not counting the final. */
export const MAX_ROUNDS = 20;
export const MAX_TOURNAMENT_NAME_LENGTH = 60;

/** For a win. The last place gets none, and every table averages half of this. */
export const POINTS_FOR_A_WIN = 100;
/** How long before a first round with a set time players can check in. */
export const CHECK_IN_MS = 3_600_000;

export const USUAL_ROUNDS = 3;
export const USUAL_BREAK_MS = 60_000;
/** The time of 120 moves, and at least an hour. */
export const usualLimitMs = (turnMs: number): number => Math.max(3_600_000, 120 * turnMs);

const DAY_MS = 86_400_000;

export const ENTRIES = ['open', 'invitation', 'closed'] as const;

export const tournamentSettingsSchema = z.strictObject({
  name: titleSchema(MAX_TOURNAMENT_NAME_LENGTH),
  ...rulesChoiceSchema.shape,
  seats: tableSizeSchema.describe('The most seats at a table. With 2, an odd field has one table of three.'),
  clock: clockSchema,
  rounds: z.int().min(1).max(MAX_ROUNDS).describe('Not counting the final.'),
  finalists: z
    .int()
    .min(0)
    .max(MAX_SEATS)
    .refine((count) => count !== 1, 'must be 0, or 2 and more')
    .describe('How many of the best go on to a final table. 0 for no final.'),
  entry: z.enum(ENTRIES).describe('Who may enter: anyone, whoever has the invitation, or nobody new.'),
  visibility: visibilitySchema.describe('A public tournament is listed, and so are its matches.'),
  breakMs: z
    .int()
    .min(0)
    .max(30 * DAY_MS)
    .nullable()
    .describe('From the end of a round to the start of the next. Null if the organiser starts each.'),
  limitMs: z
    .int()
    .min(60_000)
    .max(120 * DAY_MS)
    .describe('How long a round may last before time is called at its tables.'),
});
export type TournamentSettings = z.infer<typeof tournamentSettingsSchema>;

export const tournamentChoiceSchema = tournamentSettingsSchema
  .extend({ clock: clockSchema.partial() })
  .partial()
  .required({ name: true, edition: true });
export type TournamentChoice = z.infer<typeof tournamentChoiceSchema>;

export const newTournamentSchema = tournamentChoiceSchema.extend({
  startsAt: timeSchema.optional().describe('When the first round starts. Without it, the organiser starts that.'),
});
export type NewTournament = z.infer<typeof newTournamentSchema>;
