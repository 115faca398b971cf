import * as z from 'zod';
import { timeSchema } from '../table.ts';
import { idSchema, MAX_ENTROPY_LENGTH, storableText } from '../text.ts';
import { tournamentChoiceSchema } from './settings.ts';

const command = <Type extends string, Fields extends z.ZodRawShape>(type: Type, meaning: string, fields: Fields) =>
  z.strictObject({ type: z.literal(type), ...fields }).describe(meaning);

const player = idSchema;
const round = z.int().describe('`next.round`, so that a late or repeated command does not count for a later one.');

/** Sending a command twice does the same as sending it once. */
export const tournamentCommandSchema = z.discriminatedUnion('type', [
  command('enter', 'Enter, and check in if check-in is open.', {
    invitation: idSchema.optional(),
    entropy: storableText(MAX_ENTROPY_LENGTH)
      .optional()
      .describe('Goes into the deal of each of your tables. Your first counts.'),
  }),
  command('check-in', 'Be seated from the next round on.', {}),
  command('withdraw', 'Be seated no more, until you check in again. Your results stand.', {}),
  command('start', 'Organiser: start the next round now.', { round }),
  command('schedule', 'Organiser: set the time of the next round, or clear it.', { round, at: timeSchema.nullable() }),
  command('configure', 'Organiser: replace the settings.', { settings: tournamentChoiceSchema }),
  command('call-time', 'Organiser: have bots finish a table at once. Its result counts.', { match: idSchema }),
  command('remove', 'Organiser: take a player out of the standings. A bot takes their seat.', { player }),
  command('readmit', 'Organiser: undo a removal. The player must check in again.', { player }),
  command('renew-invitation', 'Organiser: make a new invitation, so that this one stops working.', {
    invitation: idSchema,
  }),
  command('hand-over', 'Organiser: give the role to an entrant.', { player }),
  command('finish', 'Organiser: play no more rounds. One that is under way is played out.', {}),
]);
export type TournamentCommand = z.infer<typeof tournamentCommandSchema>;

export const TOURNAMENT_ERRORS = {
  'not-organiser': { status: 403, message: 'Only the organiser of this tournament may do that.' },
  'not-invited': { status: 403, message: 'This tournament is by invitation. Ask its organiser for the latest link.' },
  'entries-closed': { status: 403, message: 'This tournament takes no more entries.' },
  'not-entered': { status: 409, message: 'That player has not entered this tournament.' },
  'tournament-full': { status: 409, message: 'This tournament is full.' },
  'tournament-over': { status: 409, message: 'This tournament is over.' },
  'check-in-not-open': { status: 409, message: 'Check-in opens an hour before the first round.' },
  'round-under-way': { status: 409, message: 'That has to wait until every table of this round has finished.' },
  'tournament-match': { status: 409, message: "Players cannot end a tournament's match. Its organiser can call time." },
} as const;
