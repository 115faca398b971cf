import * as z from 'zod';
import { serverStatusSchema } from '../api/desk.ts';
import { RULING_OUTCOMES } from '../api/disputes.ts';
import { editionIdSchema, promptSchema, timeSchema } from '../table.ts';
import { tournamentCallSchema, tournamentPlaceSchema } from '../tournaments/tournament.ts';
import { roomSummarySchema } from './room.ts';

const callSchema = z.object({
  id: z.string(),
  room: z.string().nullable(),
  tournament: tournamentPlaceSchema.nullable(),
  edition: editionIdSchema,
  status: z.enum(['lobby', 'playing']),
  others: z.array(z.string()).describe('The names at the other seats.'),
  prompt: promptSchema.omit({ seats: true }).nullable().describe('Set while the match waits for your move.'),
  paused: z.boolean(),
  away: z.boolean().describe('Whether a bot is playing for you.'),
});
export type MatchCall = z.infer<typeof callSchema>;

const rulingNewsSchema = z.object({
  dispute: z.string(),
  match: z.string(),
  outcome: z.enum(RULING_OUTCOMES),
  at: timeSchema,
});
export type RulingNews = z.infer<typeof rulingNewsSchema>;

export const attentionSchema = z.object({
  matches: z.array(callSchema).describe('Unfinished matches in which you sit. Those that wait for you come first.'),
  rooms: z.array(roomSummarySchema).describe('Your rooms, the most lately used first.'),
  tournaments: z.array(tournamentCallSchema).describe('Unfinished ones that you have entered or organise.'),
  rulings: z.array(rulingNewsSchema).describe('The last week’s, on matches that you played, the latest first.'),
  server: serverStatusSchema.optional().describe('What the operator has announced or set, if anything.'),
});
/** All that may need a player, wherever they are. */
export type Attention = z.infer<typeof attentionSchema>;
