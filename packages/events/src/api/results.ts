import * as z from 'zod';
import { seatSchema } from '../table.ts';

export const matchResultSchema = z.object({
  outcome: z.enum(['counted', 'ended-early', 'void', 'cancelled']),
  rated: z.boolean(),
  order: z
    .array(
      z.object({
        seat: seatSchema,
        player: z.string().nullable(),
        name: z.string(),
        rating: z.object({ before: z.int(), after: z.int() }).nullable().describe('Null unless the match is rated.'),
      }),
    )
    .describe('The winner first. Empty for a match that was ended early or cancelled.'),
});
export type MatchResult = z.infer<typeof matchResultSchema>;
