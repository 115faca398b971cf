import * as z from 'zod';
import { timeSchema } from '../table.ts';
import { idSchema, storableText } from '../text.ts';

export const MAX_CHAT_LENGTH = 300;
/** For each member of a room. */
export const CHAT_LIMIT = { count: 5, windowMs: 10_000 } as const;
/** How many of a room's latest messages a socket is sent. */
export const CHAT_SHOWN = 100;

const chatTextSchema = z
  .string()
  .overwrite((text) => text.replace(/\s*[\r\n\t\p{Zl}\p{Zp}]\s*/gu, ' '))
  .trim()
  .max(MAX_CHAT_LENGTH, `must be at most ${MAX_CHAT_LENGTH} characters`)
  .refine((text) => !/[\p{Cc}\p{Surrogate}]/u.test(text), 'must not hold control characters')
  .refine((text) => /[^\p{Z}\p{Default_Ignorable_Code_Point}]/u.test(text), 'must not be empty');

export const newChatMessageSchema = z.strictObject({
  text: chatTextSchema.describe('Plain text. A line break becomes a space.'),
  key: idSchema.optional().describe('Your own, so that sending it again posts nothing new.'),
});

export const chatMessageSchema = z.object({
  id: z.int().describe('Counts up within the room.'),
  at: timeSchema,
  player: z.string(),
  name: z.string(),
  text: z.string(),
  aside: z.boolean().describe('Written by a spectator during a match, whose players get it only after the end.'),
});
export type ChatMessage = z.infer<typeof chatMessageSchema>;
export const chatSchema = z.object({ messages: z.array(chatMessageSchema) });

export const newChatReportSchema = z.strictObject({ reason: storableText(MAX_CHAT_LENGTH).optional() });

export const chatReportSchema = z.object({
  id: z.string(),
  at: timeSchema,
  room: z.string(),
  reporter: z.string(),
  reason: z.string(),
  message: chatMessageSchema.describe('A copy, which erasing the message leaves.'),
  before: z.array(chatMessageSchema).describe('The few messages that led up to it.'),
});
export type ChatReport = z.infer<typeof chatReportSchema>;
export const chatReportListSchema = z.object({ reports: z.array(chatReportSchema) });
