import * as z from 'zod';
import { annotationSchema } from '../annotations.ts';
import { eventSchema } from '../events.ts';
import { MAX_SEQ } from '../frames.ts';
import { receiptSchema } from '../signatures.ts';
import { lineSchema } from '../story/line.ts';
import { editionIdSchema, seatSchema, timeSchema } from '../table.ts';
import { idSchema, storableText } from '../text.ts';
import { claimSchema, findingSchema, refusedMoveSchema, verdictSchema } from './evidence.ts';
import { playerSchema } from './players.ts';
import { unlessBlank } from './query.ts';

export const MAX_STATEMENT_LENGTH = 2000;
export const MAX_DISPUTES_PER_SEAT = 10;
export const MAX_REPLIES_PER_PLAYER = 5;

export const DISPUTE_ERRORS = {
  'not-admin': { status: 403, message: 'This needs the admin token.' },
  'not-a-moderator': { status: 403, message: 'Only a moderator may do that.' },
  'no-such-step': { status: 400, message: 'The match has no such step.' },
  'bad-receipt': { status: 400, message: 'That is no receipt of this server for this match.' },
  'too-many-disputes': { status: 409, message: `A player may open ${MAX_DISPUTES_PER_SEAT} disputes in one match.` },
  'too-many-replies': { status: 409, message: `A player may reply ${MAX_REPLIES_PER_PLAYER} times to one dispute.` },
} as const;

const statementSchema = storableText(MAX_STATEMENT_LENGTH).trim().min(1, 'must not be empty');

export const newDisputeSchema = z.strictObject({
  seq: z.int().min(1).max(MAX_SEQ).describe('Any event of the disputed action.'),
  reason: statementSchema,
  claim: claimSchema.optional(),
  receipt: receiptSchema.optional().describe('One that the player holds. The server files a fresh one otherwise.'),
});
export type NewDispute = z.infer<typeof newDisputeSchema>;

export const RULING_OUTCOMES = ['upheld', 'dismissed', 'void'] as const;
const outcomeSchema = z.enum(RULING_OUTCOMES).describe('`void` takes the match out of the ratings.');

export const newRulingSchema = z.strictObject({ outcome: outcomeSchema, note: statementSchema });
export type NewRuling = z.infer<typeof newRulingSchema>;

const rulingSchema = z.object({ outcome: outcomeSchema, note: z.string(), moderator: playerSchema, at: timeSchema });
export type Ruling = z.infer<typeof rulingSchema>;

export const newReplySchema = z.strictObject({ text: statementSchema });

const replySchema = z.object({ player: playerSchema, text: z.string(), at: timeSchema });

export const disputeSchema = z.object({
  id: z.string(),
  match: z.string(),
  edition: editionIdSchema,
  ended: z.boolean().describe('Evidence and rulings wait until the match has ended.'),
  seq: z.int(),
  action: z
    .object({ from: z.int().describe('Its first event.'), line: lineSchema, sentence: z.string() })
    .describe('The action that holds `seq`, named as a spectator saw it.'),
  seat: seatSchema,
  player: playerSchema,
  claim: claimSchema,
  reason: z.string(),
  openedAt: timeSchema,
  status: z.enum(['open', ...RULING_OUTCOMES]).describe('The last ruling stands.'),
  replies: z.array(replySchema).describe('By players of the match, oldest first.'),
  rulings: z.array(rulingSchema).describe('Oldest first.'),
  voidedBy: z
    .array(z.string())
    .describe('The disputes of this match whose ruling is `void`. A moderator can also void it with none.'),
});
export type Dispute = z.infer<typeof disputeSchema>;

export const disputeQuerySchema = z.object({
  status: unlessBlank(z.enum(['open', 'ruled'])).describe(
    'Open disputes come oldest first, any other list newest first.',
  ),
  match: unlessBlank(idSchema),
  cursor: unlessBlank(idSchema).describe('The `next` of the page before.'),
});
export type DisputeQuery = z.infer<typeof disputeQuerySchema>;

export const disputePageSchema = z.object({
  disputes: z.array(disputeSchema),
  next: z.string().nullable(),
  moderator: z.boolean().describe('Whether the caller is one.'),
});
export type DisputePage = z.infer<typeof disputePageSchema>;

/** All that there is to know of a dispute, in one file that `verify` and `replay` accept. */
export const caseSchema = z.object({
  dispute: disputeSchema,
  verdicts: z.array(verdictSchema).describe('One for each of the four claims, with the one that was made first.'),
  evidence: z.array(findingSchema).describe('The figures behind the verdicts, in their order.'),
  refusals: z.array(refusedMoveSchema).describe('Of every seat.'),
  refusalsSince: timeSchema.describe("The disputing seat's refused moves from before this time may have been dropped."),
  faultAt: z.int().nullable().describe('The event at which the server finds the log or its receipt unsound.'),
  annotations: z.array(annotationSchema).describe('Those that explain an event of the log.'),
  receipts: z.array(receiptSchema),
  events: z.array(eventSchema).describe('The whole sealed log.'),
});
export type Case = z.infer<typeof caseSchema>;

export const moderatorListSchema = z.object({ moderators: z.array(playerSchema) });
