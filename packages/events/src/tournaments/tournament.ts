import * as z from 'zod';
import { timeSchema } from '../table.ts';
import { hexSchema } from '../text.ts';
import { tournamentSettingsSchema } from './settings.ts';

const players = z.array(z.string());

const tableResultSchema = z.object({
  outcome: z.enum(['counted', 'ended-early', 'void']),
  order: players.describe('As the log has it, the winner first. Empty for a match that was ended early.'),
  noShows: players.describe('Those for whom the clock did more than pass, and who never moved themselves.'),
});
export type TableResult = z.infer<typeof tableResultSchema>;

const tableSchema = z.object({
  match: z.string(),
  players: players.describe('By seat.'),
  timeCalled: z.boolean(),
  result: tableResultSchema.nullable(),
});
export type TournamentTable = z.infer<typeof tableSchema>;

const roundSchema = z.object({
  number: z.int().describe('From 1.'),
  final: z.boolean(),
  seats: z.int().describe('The table size that it was seated for.'),
  seed: hexSchema(32).describe('Its SHA-256 is the seed of the round before, or the commitment for the first.'),
  field: players.describe('Who was checked in when it was seated.'),
  voided: z.array(z.string()).describe('The matches that were void at that time.'),
  tables: z.array(tableSchema).describe('The leaders’ first.'),
  dealtAt: timeSchema.nullable().describe('Null until all its matches exist.'),
});
export type Round = z.infer<typeof roundSchema>;

export const ENTRANT_STATUSES = ['entered', 'checked-in', 'absent', 'withdrawn', 'removed'] as const;
export type EntrantStatus = (typeof ENTRANT_STATUSES)[number];

const standingSchema = z.object({
  player: z.string(),
  name: z.string().describe('Differs to the eye from every other name in the tournament.'),
  status: z.enum(ENTRANT_STATUSES).describe('Only those who are `checked-in` are seated. A no-show is `absent`.'),
  rank: z.int().nullable().describe('From 1, and shared by equals. Null with no result yet, and once removed.'),
  finalPlace: z.int().nullable(),
  points: z.int(),
  wins: z.int(),
  opponents: z.number().describe('The average points of the opponents met, to one decimal place.'),
  played: z.int().describe('Finished tables, not counting the final.'),
});
export type TournamentStanding = z.infer<typeof standingSchema>;

const statusSchema = z.enum(['entering', 'playing', 'break', 'finished']);
export type TournamentStatus = z.infer<typeof statusSchema>;

const nextSchema = z.object({
  round: z.int(),
  final: z.boolean(),
  startsAt: timeSchema.nullable().describe('Null while it waits for the organiser, or for the round under way.'),
  checkInAt: timeSchema.nullable().describe('When check-in opens. Null if it is open.'),
  heldBy: z.enum(['server', 'too-few-players']).nullable().describe('Why it has not started, though it is due.'),
});

export const tournamentSchema = z.object({
  id: z.string(),
  seq: z.int().describe('The last of the tournament’s events that this reflects.'),
  status: statusSchema,
  organiser: z.object({ player: z.string(), name: z.string() }),
  settings: tournamentSettingsSchema,
  commitment: hexSchema(32).describe('Fixes every seed of seating and of dealing, from before anyone entered.'),
  secret: hexSchema(32).nullable().describe('What they all follow from. Shown once the tournament has finished.'),
  standings: z.array(standingSchema).describe('Every entrant, the best first.'),
  rounds: z.array(roundSchema),
  timeCalledAt: timeSchema.nullable().describe('When the round under way reaches its limit.'),
  next: nextSchema.nullable().describe('Null if no more rounds are to start.'),
  you: z.object({
    player: z.string().nullable(),
    entropy: z.string().nullable().describe('What you entered with.'),
    invitation: z.string().nullable().describe('For the organiser alone.'),
  }),
});
/** A tournament as one viewer sees it. */
export type Tournament = z.infer<typeof tournamentSchema>;

export const tournamentSummarySchema = z.object({
  id: z.string(),
  status: statusSchema,
  settings: tournamentSettingsSchema,
  entrants: z.int(),
  round: z.int().describe('How many rounds have started.'),
  startsAt: timeSchema.nullable().describe('Of the next round.'),
});
export type TournamentSummary = z.infer<typeof tournamentSummarySchema>;

export const tournamentListSchema = z.object({
  tournaments: z.array(tournamentSummarySchema).describe('Public ones.'),
  yours: z.array(tournamentSummarySchema).describe('Those that you have entered or organise.'),
});
export type TournamentList = z.infer<typeof tournamentListSchema>;

export const tournamentCallSchema = tournamentSummarySchema.extend({
  checkIn: z.boolean().describe('Whether you must check in, and can, to be seated in the next round.'),
});
export type TournamentCall = z.infer<typeof tournamentCallSchema>;

export const tournamentPlaceSchema = z.object({
  tournament: z.string().optional().describe('For an unlisted tournament, shown to the players of the match alone.'),
  round: z.int(),
  table: z.int().describe('From 1.'),
  final: z.boolean(),
});
/** Where in a tournament a match is played. */
export type TournamentPlace = z.infer<typeof tournamentPlaceSchema>;
