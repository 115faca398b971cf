import * as z from 'zod';
import { serverStatusSchema } from '../api/desk.ts';
import { RULING_OUTCOMES } from '../api/disputes.ts';
import { actSchema, sanctionsSchema } from '../api/moderation.ts';
import { playerSchema } from '../api/players.ts';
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

const disputeNewsSchema = z.object({
  dispute: z.string(),
  match: z.string(),
  type: z.enum(['opened', 'reply']),
  at: timeSchema.describe('When you could first read it.'),
});
export type DisputeNews = z.infer<typeof disputeNewsSchema>;

export const attentionSchema = z.object({
  you: playerSchema.describe('With your present name, which a moderator may have changed.'),
  matches: z.array(callSchema).describe('Unfinished matches in which you sit. Those that wait for you come first.'),
  rooms: z.array(roomSummarySchema).describe('Your rooms, the most lately used first.'),
  tournaments: z.array(tournamentCallSchema).describe('Unfinished ones that you have entered or organise.'),
  rulings: z.array(rulingNewsSchema).describe('The last week’s, on matches that you played, the latest first.'),
  server: serverStatusSchema.optional().describe('What the operator has announced or set, if anything.'),
  disputes: z
    .array(disputeNewsSchema)
    .describe('What others wrote in the last week on matches that you played, the latest first.'),
  acts: z.array(actSchema).describe('Those of the last 90 days that concern you, the latest first.'),
  sanctions: sanctionsSchema,
  queue: z
    .int()
    .nullable()
    .describe('For a moderator, how many disputes and reported names or messages wait for them.'),
});
/** All that may need a player, wherever they are. */
export type Attention = z.infer<typeof attentionSchema>;
