import * as z from 'zod';
import { cardSchema, effectSchema } from './cards.ts';
import { moveSchema } from './moves.ts';
import { rulesetSchema } from './ruleset.ts';
import {
  botLevelSchema,
  clockSchema,
  directionSchema,
  editionIdSchema,
  promptSchema,
  seatSchema,
  statusSchema,
  visibilitySchema,
} from './table.ts';

const pendingSchema = z.object({
  seat: seatSchema,
  cards: z.array(cardSchema),
  effect: effectSchema,
  target: seatSchema.nullable(),
  name: cardSchema.nullable(),
  nopes: z.int(),
});
export type Pending = z.infer<typeof pendingSchema>;

const laidOutSchema = z.object({ seat: seatSchema, card: cardSchema });
export type LaidOut = z.infer<typeof laidOutSchema>;

const seatViewSchema = z.object({
  name: z.string(),
  player: z.string().nullable(),
  bot: z.boolean(),
  level: botLevelSchema.nullable(),
  cards: z.int().describe('How many cards the seat holds.'),
  known: z.array(cardSchema).describe('Those of its cards that the viewer is sure of.'),
  alive: z.boolean(),
  away: z.boolean(),
});

/** The log knows nothing of these, so only answers over HTTP have them. */
export const noResultMarks = {
  void: z.literal(true).optional().describe('Only while a moderator has the match ruled void: it then has no result.'),
  endedEarly: z
    .literal(true)
    .optional()
    .describe('Its players stopped it. It counts for nothing, whoever `winner` is.'),
};

export const viewSchema = z.object({
  id: z.string(),
  seq: z.int(),
  edition: editionIdSchema,
  ruleset: rulesetSchema.optional().describe('Only where `created` holds one.'),
  commitment: z.string(),
  status: statusSchema,
  host: z.string().nullable(),
  visibility: visibilitySchema,
  capacity: z.int().describe('The table size at which the match starts by itself.'),
  clock: clockSchema,
  seat: seatSchema.nullable(),
  hand: z.array(cardSchema).nullable(),
  seats: z.array(seatViewSchema),
  drawPile: z.int(),
  known: z.array(z.object({ index: z.int(), card: cardSchema })).describe('Cards of the draw pile; 0 is its top.'),
  faceUp: z.array(cardSchema).describe('Cards that lie face up somewhere in the draw pile.'),
  putAway: z.int().describe('How many cards a short deck has left out.'),
  laidOut: z.array(laidOutSchema).describe('Cards that lie face up before a seat: the kitten that it died of.'),
  discard: z.array(cardSchema).describe('The top card is the last.'),
  turn: seatSchema.nullable(),
  direction: directionSchema,
  owed: z.int(),
  attacked: z.boolean(),
  kittens: z.int().describe('Kittens on the table, drawn or revived and not hidden yet.'),
  toHide: z.array(cardSchema).describe('Which kittens those are, in the order of `positions`.'),
  prompt: promptSchema.nullable(),
  pending: pendingSchema.nullable(),
  winner: seatSchema.nullable(),
  ...noResultMarks,
  legal: z.array(moveSchema).describe('With one sample each of `name`, `positions` and a set of five.'),
});

/** All that one seat, or a spectator, knows of a match. */
export type View = z.infer<typeof viewSchema>;
