import * as z from 'zod';
import { chatMessageSchema, MAX_CHAT_LENGTH } from '../rooms/chat.ts';
import { timeSchema } from '../table.ts';
import { idSchema, storableText } from '../text.ts';
import { disputeSchema } from './disputes.ts';
import { matchSummarySchema } from './matches.ts';
import { playerSchema } from './players.ts';
import { unlessBlank } from './query.ts';

export const MAX_SEARCH_LENGTH = 100;

export const newNameReportSchema = z.strictObject({ reason: storableText(MAX_CHAT_LENGTH).optional() });

const reportSchema = z.object({ id: z.string(), at: timeSchema, reporter: playerSchema, reason: z.string() });
export type Report = z.infer<typeof reportSchema>;

const reports = z.array(reportSchema).describe('Oldest first.');

export const matterSchema = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('match'),
    match: matchSummarySchema,
    disputes: z.array(disputeSchema).describe('Oldest first.'),
  }),
  z.object({
    type: z.literal('name'),
    player: playerSchema,
    name: z.string().describe('As it was last reported. The player may have changed it since.'),
    reports,
  }),
  z.object({
    type: z.literal('message'),
    room: z.string(),
    message: chatMessageSchema.describe('A copy, which erasing the message leaves.'),
    before: z.array(chatMessageSchema).describe('The few messages that led up to it.'),
    erased: z.boolean(),
    reports,
  }),
]);
/** One entry of the queue: a match with its disputes, or a name or a message with its reports. */
export type Matter = z.infer<typeof matterSchema>;

export const queueQuerySchema = z.object({
  status: unlessBlank(z.enum(['open', 'ruled', 'all'])).describe('`open` by default. Only that has reports.'),
  search: unlessBlank(storableText(MAX_SEARCH_LENGTH)).describe(
    "Part of a name or of what was written, or a match's id.",
  ),
  claims: unlessBlank(z.string().regex(/^[a-z,-]{1,100}$/, 'must be claims with commas between them')).describe(
    'Claims that count as found by `search`, with commas between them.',
  ),
  player: unlessBlank(idSchema).describe('Only what concerns this player.'),
  cursor: unlessBlank(z.string().regex(/^\d{1,15}\.[\w:-]{1,100}$/, 'is not a cursor')).describe(
    'The `next` of the page before.',
  ),
});
export type QueueQuery = z.infer<typeof queueQuerySchema>;

export const queuePageSchema = z.object({
  matters: z.array(matterSchema).describe('Open ones come oldest first, any other list newest first.'),
  next: z.string().nullable(),
  moderator: z.boolean().describe('Whether the caller is one.'),
});
export type QueuePage = z.infer<typeof queuePageSchema>;

export const backgroundSchema = z.object({
  match: matchSummarySchema,
  rated: z.boolean().describe('Whether the match moved ratings, or would have if it were not void.'),
  earlier: z
    .array(disputeSchema)
    .describe("The latest other disputes of these players' matches that the caller may read."),
  moderator: z.boolean().describe('Whether the caller is one.'),
  next: z.string().nullable().describe('For a moderator, the next dispute in the queue that they can rule on.'),
});
export type Background = z.infer<typeof backgroundSchema>;
