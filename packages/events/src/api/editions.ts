import * as z from 'zod';
import { cardSchema } from '../cards.ts';
import { editionIdSchema } from '../table.ts';

const deckSchema = z.partialRecord(cardSchema, z.int());
export type Deck = z.infer<typeof deckSchema>;

export const editionSchema = z.object({
  id: editionIdSchema,
  deck: deckSchema.describe('Every card in the box.'),
  pawCards: deckSchema.nullable().describe('Where set, two seats use these cards and three seats use the others.'),
  saver: z.enum(['defuse', 'zombie-kitten']),
  maxSpareSavers: z.record(z.string(), z.int()).describe('By table size, where not every spare saver is used.'),
  sparesBeforeDeal: z.boolean(),
  attacksStack: z.boolean(),
  fiveDifferent: z.boolean(),
  deadKeepHands: z.boolean(),
  deadMayAct: z.boolean(),
  revival: z.boolean().describe('Whether a saver revives a dead seat and opens a Clairvoyance window.'),
});
export type Edition = z.infer<typeof editionSchema>;

export const editionListSchema = z.object({ editions: z.array(editionSchema) });
