import * as z from 'zod';
import { annotationSchema } from './annotations.ts';
import { eventSchema } from './events.ts';
import { moveSchema } from './moves.ts';
import { shownNamesSchema } from './shown-names.ts';
import { seatSchema, timeSchema } from './table.ts';
import { hexSchema, MAX_MOVE_ID_LENGTH, storableText } from './text.ts';
import { viewSchema } from './view.ts';

export const REACTIONS = ['hello', 'nice', 'laugh', 'wow', 'oops', 'nervous', 'thanks', 'good-game'] as const;
const reactionSchema = z.enum(REACTIONS);
export type Reaction = z.infer<typeof reactionSchema>;

export const moveIdSchema = storableText(MAX_MOVE_ID_LENGTH);

/** The largest `seq` that the database can hold. */
export const MAX_SEQ = 2 ** 31 - 1;

export const clientFrameSchema = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('hello'),
    token: z.string().nullish(),
    pass: z.string().nullish(),
    after: z.int().min(0).max(MAX_SEQ).optional(),
    hash: hexSchema(32).optional(),
    views: z.boolean().optional(),
    annotations: z.boolean().optional(),
  }),
  z.object({ type: z.literal('move'), id: moveIdSchema, prompt: z.int(), move: moveSchema }),
  z.object({ type: z.literal('leave') }),
  z.object({ type: z.literal('back') }),
  z.object({ type: z.literal('react'), reaction: reactionSchema }),
]);
export type ClientFrame = z.infer<typeof clientFrameSchema>;

/** News for a table that is no part of its sealed log, and that is not repeated if it is lost. */
export const noticeSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('reaction'), seat: seatSchema, reaction: reactionSchema }),
  z.object({ type: z.literal('rematch'), match: z.string(), seat: seatSchema }),
]);
export type Notice = z.infer<typeof noticeSchema>;

export const serverFrameSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('welcome'), seat: seatSchema.nullable(), seq: z.int(), now: timeSchema }),
  z.object({ type: z.literal('events'), events: z.array(eventSchema), view: viewSchema.optional() }),
  z.object({ type: z.literal('accepted'), id: z.string(), seq: z.int() }),
  z.object({ type: z.literal('refused'), id: z.string().nullable(), code: z.string(), message: z.string() }),
  z.object({ type: z.literal('heartbeat'), seq: z.int(), now: timeSchema }),
  z.object({ type: z.literal('annotations'), annotations: z.array(annotationSchema) }),
  z.object({ type: z.literal('names'), ...shownNamesSchema.shape }),
  ...noticeSchema.options,
]);
export type ServerFrame = z.infer<typeof serverFrameSchema>;

export const HEARTBEAT_MS = 5000;

/** Why the server closes a socket. The key is the close reason; `resume` says whether to connect again. */
export const CLOSES = {
  'frame-too-large': { code: 1009, resume: false, meaning: 'A frame was over the size limit.' },
  restarting: { code: 1012, resume: true, meaning: 'The node is shutting down.' },
  unavailable: { code: 1013, resume: true, meaning: 'The database did not answer. Send unanswered moves again.' },
  'bad-token': { code: 4401, resume: false, meaning: 'The token belongs to no player.' },
  suspended: { code: 4403, resume: false, meaning: 'A moderator has suspended the account.' },
  'not-found': { code: 4404, resume: false, meaning: 'There is no such match.' },
  'no-hello': { code: 4408, resume: true, meaning: 'No hello came in time.' },
  'ahead-of-log': { code: 4409, resume: false, meaning: '`after` is past the end of the log.' },
  'other-history': { code: 4410, resume: false, meaning: 'Event `after` has another `hash` in the log.' },
  'too-slow': { code: 4413, resume: true, meaning: 'The client did not read fast enough.' },
  'newer-version': { code: 4426, resume: true, meaning: 'The match follows newer rules than this node knows.' },
  'over-limit': { code: 4429, resume: true, meaning: 'Too many sockets, spectators or frames.' },
  'log-withheld': { code: 4451, resume: false, meaning: 'The log names an erased account, and is not yours to read.' },
} as const;
export type CloseReason = keyof typeof CLOSES;
