import * as z from 'zod';
import { eventSchema } from '../events.ts';
import { MAX_SEQ } from '../frames.ts';
import { rulesChoiceSchema } from '../ruleset.ts';
import {
  botLevelSchema,
  clockSchema,
  editionIdSchema,
  MAX_SEATS,
  seatSchema,
  statusSchema,
  tableSizeSchema,
  timeSchema,
  visibilitySchema,
} from '../table.ts';
import { hexSchema, idSchema, MAX_ENTROPY_LENGTH, MAX_NAME_LENGTH, storableText } from '../text.ts';
import { noResultMarks } from '../view.ts';
import { booleanText, unlessBlank } from './query.ts';

export const newMatchSchema = z
  .strictObject({
    ...rulesChoiceSchema.shape,
    seats: tableSizeSchema,
    bots: z.int().min(0).max(MAX_SEATS).optional(),
    botLevel: botLevelSchema.optional(),
    visibility: visibilitySchema.optional(),
    clock: clockSchema.partial().optional(),
  })
  .refine(({ seats, bots = 0 }) => bots <= seats, { path: ['bots'], message: 'must not be more than the seats' });
export type NewMatch = z.infer<typeof newMatchSchema>;

/** A match to join. Keep the commitment: it is the server's promise from before it saw your entropy. */
export const invitationSchema = z.object({ id: z.string(), commitment: hexSchema(32) });
export type Invitation = z.infer<typeof invitationSchema>;

export const joiningSchema = z.strictObject({ entropy: storableText(MAX_ENTROPY_LENGTH).optional() });
export const seatingSchema = z.object({ seat: seatSchema });
export const joinQuerySchema = z.object({ confirm: z.literal('entropy').optional().describe('Adds `entropyUsed`.') });
export const joinedSchema = seatingSchema.extend({
  entropyUsed: z.boolean().optional().describe('False if the player was already seated with other entropy.'),
});
export type Joined = z.infer<typeof joinedSchema>;
export const occupantSchema = z.object({
  player: idSchema.optional().describe('Empties the seat only if this player sits there.'),
  bot: storableText(MAX_NAME_LENGTH).optional().describe('The same for a bot, by its name.'),
});
export type Occupant = z.infer<typeof occupantSchema>;
export const newBotSchema = z.strictObject({ level: botLevelSchema.optional() });
export const startingSchema = z.strictObject({
  fillWithBots: botLevelSchema.optional().describe('Seats bots of this level in the empty seats first.'),
});

export const MAX_PAGE_SIZE = 100;

export const matchQuerySchema = z.object({
  status: unlessBlank(statusSchema),
  player: unlessBlank(idSchema),
  name: unlessBlank(
    storableText(MAX_NAME_LENGTH).describe('Part of a seat’s name, in any case, with or without accents.'),
  ),
  edition: unlessBlank(editionIdSchema),
  bots: unlessBlank(booleanText.describe('Whether to list matches of bots’ accounts in which no person sits.')),
  cursor: unlessBlank(z.string().regex(/^\d{1,15}\.[\w-]{1,64}$/, 'is not a cursor from `next`')),
  limit: unlessBlank(z.coerce.number().int().min(1).max(MAX_PAGE_SIZE)),
});
export type MatchQuery = z.infer<typeof matchQuerySchema>;

export const matchSummarySchema = z.object({
  id: z.string(),
  ...rulesChoiceSchema.shape,
  status: statusSchema,
  visibility: visibilitySchema,
  capacity: z.int(),
  seats: z.array(z.object({ name: z.string(), player: z.string().nullable(), bot: z.boolean() })),
  winner: seatSchema.nullable(),
  ...noResultMarks,
  createdAt: timeSchema,
  endedAt: timeSchema.nullable(),
});
export type MatchSummary = z.infer<typeof matchSummarySchema>;

export const matchPageSchema = z.object({ matches: z.array(matchSummarySchema), next: z.string().nullable() });
export type MatchPage = z.infer<typeof matchPageSchema>;

export const eventQuerySchema = z.object({ after: unlessBlank(z.coerce.number().int().min(0).max(MAX_SEQ)) });
export const eventListSchema = z.object({ events: z.array(eventSchema) });

export const serverKeySchema = z.object({
  key: hexSchema(32).describe('The Ed25519 key that signs seals and receipts.'),
});
export const siteSchema = z.object({
  url: z.string().nullable().describe('The address to share with other players, where the server knows one.'),
});
