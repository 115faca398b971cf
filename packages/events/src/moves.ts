import * as z from 'zod';
import { cardSchema } from './cards.ts';
import { seatSchema } from './table.ts';

export const orderSchema = z
  .array(z.int().min(0))
  .min(1)
  .max(3)
  .describe('For each place from the top, the old index of the card that goes there.');

/** Strict, so that a misspelt or useless field is refused instead of passing unseen. */
export const moveSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('draw') }),
  z.strictObject({
    type: z.literal('play'),
    cards: z.array(cardSchema).min(1).max(5),
    target: seatSchema.optional(),
    name: cardSchema.optional(),
  }),
  z.strictObject({ type: z.literal('nope') }),
  z.strictObject({ type: z.literal('pass') }),
  z.strictObject({ type: z.literal('defuse'), card: z.literal('clone').optional(), revive: seatSchema.optional() }),
  z.strictObject({ type: z.literal('explode') }),
  z.strictObject({ type: z.literal('hide'), positions: z.array(z.int().min(0)).min(1).max(2) }),
  z.strictObject({ type: z.literal('give'), card: cardSchema }),
  z.strictObject({ type: z.literal('dig'), keep: z.boolean() }),
  z.strictObject({ type: z.literal('alter'), order: orderSchema }),
]);
export type Move = z.infer<typeof moveSchema>;
export type MoveOf<Type extends Move['type']> = Extract<Move, { type: Type }>;

export const moverSchema = z.enum(['player', 'clock', 'bot']);
export type Mover = z.infer<typeof moverSchema>;
