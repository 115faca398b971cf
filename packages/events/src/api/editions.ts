import * as z from 'zod';
import { deckSchema, saverSchema } from '../ruleset.ts';
import { editionIdSchema, tableSizeSchema } from '../table.ts';

export const editionSchema = z.object({
  id: editionIdSchema,
  maxSeats: tableSizeSchema.describe('With no pack and no deck of your own.'),
  deck: deckSchema.describe('Every card in the box.'),
  pawCards: deckSchema.nullable().describe('Where set, small tables use these cards alone, or the others alone.'),
  pawSeats: z
    .object({ paw: tableSizeSchema, plain: tableSizeSchema })
    .nullable()
    .describe('Up to `paw` seats use the paw cards, up to `plain` seats the others, and larger tables all.'),
  saver: saverSchema,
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
