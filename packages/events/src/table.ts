import * as z from 'zod';

export const MIN_SEATS = 2;
export const MAX_SEATS = 10;

export const seatSchema = z
  .int()
  .min(0)
  .max(MAX_SEATS - 1);
export const tableSizeSchema = z.int().min(MIN_SEATS).max(MAX_SEATS);

/** With no pack and no house rule, these are played in the first log format, which every release can read. */
export const FORMAT_1_EDITIONS = ['original', 'original-2025', 'zombie', 'zombie-en'] as const;
export const EDITION_IDS = [...FORMAT_1_EDITIONS, 'party'] as const;
export const editionIdSchema = z.enum(EDITION_IDS);
export type EditionId = z.infer<typeof editionIdSchema>;

export const directionSchema = z.literal([1, -1]).describe('1 while play goes up the seat numbers, and -1 while down.');
export type Direction = z.infer<typeof directionSchema>;

export const BOT_LEVELS = ['easy', 'medium', 'hard'] as const;
export const botLevelSchema = z.enum(BOT_LEVELS);
export type BotLevel = z.infer<typeof botLevelSchema>;

export const visibilitySchema = z.enum(['public', 'unlisted']);
export type Visibility = z.infer<typeof visibilitySchema>;

export const statusSchema = z.enum(['lobby', 'playing', 'finished', 'cancelled']);
export type Status = z.infer<typeof statusSchema>;

/** Whole epoch milliseconds, within what a `Date` can hold. */
export const timeSchema = z.int().min(0).max(8.64e15);

const DAY_MS = 86_400_000;

export const clockSchema = z.strictObject({
  turnMs: z.int().min(1000).max(DAY_MS).describe('Time for every prompt but the two windows.'),
  nopeMs: z.int().min(1000).max(DAY_MS).describe('Time for a Nope or Clairvoyance window.'),
  botMs: z.int().min(0).max(DAY_MS).describe("A bot's pause before it moves."),
});
export type Clock = z.infer<typeof clockSchema>;

export const DEFAULT_CLOCK: Clock = { turnMs: 30_000, nopeMs: 4000, botMs: 900 };

export const promptKindSchema = z.enum(['turn', 'nope', 'kitten', 'clairvoyance', 'hide', 'give', 'dig', 'alter']);
export type PromptKind = z.infer<typeof promptKindSchema>;

export const promptSchema = z.object({
  id: z.int().describe('New for each opened prompt. A move names the id that it answers.'),
  kind: promptKindSchema,
  seats: z.array(seatSchema).describe('The seats still asked.'),
  deadline: timeSchema,
});
export type Prompt = z.infer<typeof promptSchema>;
