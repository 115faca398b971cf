import * as z from 'zod';
import { editionIdSchema, tableSizeSchema } from '../table.ts';
import { playerSchema } from './players.ts';
import { booleanText, unlessBlank } from './query.ts';

export const quickMatchSchema = z.strictObject({ edition: editionIdSchema, seats: tableSizeSchema });
export type QuickMatch = z.infer<typeof quickMatchSchema>;

/** How long a quick match waits for people before it is worth offering bots. */
export const QUICK_MATCH_WAIT_MS = 15_000;

/** For each seat. */
export const REACTION_LIMIT = { count: 3, windowMs: 10_000 } as const;

export const LEADERBOARD_SIZE = 100;

const standing = {
  rank: z.int().describe('From 1. Equal ratings share a rank.'),
  rating: z.int().describe('A cautious estimate of skill, which starts at 1000.'),
  matches: z.int().describe('Rated matches: public ones between people only.'),
  wins: z.int(),
};

export const leaderboardQuerySchema = z.object({
  bots: unlessBlank(booleanText.describe('The accounts that have declared themselves bots, in place of people.')),
});

export const leaderboardSchema = z.object({
  edition: editionIdSchema,
  entries: z
    .array(z.object({ player: z.string(), name: z.string(), ...standing }))
    .describe(`The best ${LEADERBOARD_SIZE}, best first.`),
});
export type Leaderboard = z.infer<typeof leaderboardSchema>;

const statisticsSchema = z
  .object({
    matches: z.int(),
    wins: z.int(),
    nopes: z.int(),
    defuses: z.int().describe('Kittens survived, with any saver.'),
    revivals: z.int().describe('Dead players brought back.'),
    explosions: z.int(),
  })
  .describe('Over every finished match that was not ruled void, rated or not.');
export type PlayerStatistics = z.infer<typeof statisticsSchema>;

export const profileSchema = playerSchema.extend({
  bot: z.literal(true).optional().describe('Only for an account that has declared itself a bot.'),
  ratings: z
    .array(z.object({ edition: editionIdSchema, ...standing }))
    .describe('For each edition with a rated match.'),
  statistics: statisticsSchema,
});
export type Profile = z.infer<typeof profileSchema>;

export const historyQuerySchema = z.object({
  edition: unlessBlank(editionIdSchema),
  since: unlessBlank(z.coerce.number().int().min(0).describe('Only matches created at or after this time.')),
});
export type HistoryQuery = z.infer<typeof historyQuerySchema>;
