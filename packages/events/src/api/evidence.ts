import * as z from 'zod';
import { cardSchema } from '../cards.ts';
import { moverSchema, moveSchema } from '../moves.ts';
import { seatSchema, timeSchema } from '../table.ts';

export const CLAIMS = ['noped-in-time', 'rigged-shuffle', 'knew-the-kitten', 'not-my-move', 'other'] as const;
export const claimSchema = z.enum(CLAIMS);
export type Claim = z.infer<typeof claimSchema>;

/** A move that the server turned down. It is outside the sealed log, so it is the server's word alone. */
export const refusedMoveSchema = z.object({
  seat: seatSchema,
  prompt: z.int(),
  move: moveSchema,
  code: z.string(),
  receivedAt: timeSchema,
  deadline: timeSchema.nullable().describe('Null if no such prompt was opened.'),
  closedBy: z
    .object({ seq: z.int(), at: timeSchema, seat: seatSchema, by: moverSchema })
    .nullable()
    .describe('The move that closed the prompt for this seat. Null if the move was refused for what it was.'),
  cause: z
    .enum(['late', 'delayed', 'beaten', 'double-click', 'bot-first', 'illegal'])
    .describe('`delayed` arrived before the deadline and still lost to the clock.'),
});
export type RefusedMove = z.infer<typeof refusedMoveSchema>;

const finding = <Type extends string, About extends Claim, Figures extends z.ZodRawShape>(
  type: Type,
  claim: About,
  figures: Figures,
) =>
  z.object({
    type: z.literal(type),
    claim: z.literal(claim),
    seq: z.int().describe('The event to look at.'),
    sentence: z.string().describe('The figures in English.'),
    ...figures,
  });

export const findingSchema = z.discriminatedUnion('type', [
  finding('refusal', 'noped-in-time', refusedMoveSchema.shape),
  finding('no-refusal', 'noped-in-time', { seat: seatSchema }),
  finding('shuffle', 'rigged-shuffle', {
    deal: z.boolean(),
    commitment: z.string(),
    seed: z.string(),
    entropy: z.array(z.string().nullable()).describe('By seat.'),
    recomputed: z.array(cardSchema).describe('The draw pile that the seed and the entropy give.'),
    agrees: z.boolean().describe('Whether the seed fits the commitment, and the log holds what was recomputed.'),
  }),
  finding('knowledge', 'knew-the-kitten', {
    seat: seatSchema,
    knew: z.boolean().describe('Whether it was sure of the kitten in question at `seq`, when it last chose or saw it.'),
    because: z
      .enum(['hid', 'watched', 'saw', 'arranged', 'face-up', 'deduced'])
      .nullable()
      .describe('Null unless it knew.'),
    known: z.array(z.object({ index: z.int(), card: cardSchema })).describe('What it was sure of; 0 is the top.'),
    through: z.array(z.int()).describe('The events that had shown it cards which were still in the pile, unshuffled.'),
  }),
  finding('mover', 'not-my-move', {
    seat: seatSchema,
    move: moveSchema,
    moveId: z.string().nullable(),
    by: moverSchema,
    why: z.enum(['sent', 'timeout', 'bot-seat', 'left', 'timeouts', 'removed', 'absent', 'ended', 'skipped']),
    at: timeSchema,
    deadline: timeSchema,
    awaySince: z.int().nullable().describe('The `departed` event that handed the seat to a bot.'),
  }),
]);
export type Finding = z.infer<typeof findingSchema>;
export type FindingOf<Type extends Finding['type']> = Extract<Finding, { type: Type }>;

/** The answer to one claim about the disputed action. */
export const verdictSchema = z.object({
  claim: claimSchema,
  answer: z.enum(['yes', 'no', 'partly', 'unproven']).describe('Whether what the player says is true.'),
  sentence: z.string().describe('The answer in English.'),
  details: z.array(z.string()),
});
export type Verdict = z.infer<typeof verdictSchema>;
