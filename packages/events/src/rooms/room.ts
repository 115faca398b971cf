import * as z from 'zod';
import { invitationSchema } from '../api/matches.ts';
import { rulesChoiceSchema } from '../ruleset.ts';
import { botLevelSchema, clockSchema, MAX_SEATS, tableSizeSchema, timeSchema, visibilitySchema } from '../table.ts';
import { idSchema, MAX_ENTROPY_LENGTH, storableText } from '../text.ts';

export const MAX_ROOM_MEMBERS = 50;

/** With no vowel a code spells no word, and has no I or O to take for a digit. */
export const ROOM_CODE_LETTERS = 'BCDFGHJKLMNPQRSTVWXZ';
export const ROOM_CODE_LENGTH = 6;

/** A code as it was typed or pasted, in the form in which the server keeps it. */
export const tidyRoomCode = (typed: string): string =>
  typed
    .normalize('NFKC')
    .replace(/[^\p{L}\p{N}]/gu, '')
    .toUpperCase();

export const roomSettingsSchema = z.strictObject({
  ...rulesChoiceSchema.shape,
  seats: tableSizeSchema.describe('The most seats at the table. Fewer people make a smaller one.'),
  bots: z
    .int()
    .min(0)
    .max(MAX_SEATS - 1)
    .describe('How many bots to add, as far as people leave seats free.'),
  botLevel: botLevelSchema,
  clock: clockSchema,
  visibility: visibilitySchema.describe('A public room is listed, and so are its matches.'),
  rated: z.boolean().describe('For an unlisted room. A public one is always rated, and a match with bots never.'),
});
export type RoomSettings = z.infer<typeof roomSettingsSchema>;

/** A public room is always rated. Even then, a match with bots or house rules is not. */
export const asksForRatings = ({ visibility, rated }: RoomSettings): boolean => visibility === 'public' || rated;

export const newRoomSchema = roomSettingsSchema
  .extend({ clock: clockSchema.partial() })
  .partial()
  .required({ edition: true });
export type NewRoom = z.infer<typeof newRoomSchema>;

const player = idSchema;
const command = <Type extends string, Fields extends z.ZodRawShape>(type: Type, meaning: string, fields: Fields) =>
  z.strictObject({ type: z.literal(type), ...fields }).describe(meaning);

/** Sending a command twice does the same as sending it once. */
export const roomCommandSchema = z.discriminatedUnion('type', [
  command('enter', 'Become a member, who is ready for the next match.', {}),
  command('leave', 'Stop being a member.', {}),
  command('ready', 'Play in the next match.', {
    match: idSchema.describe('The id of `next`, so that a late or repeated command does not count for a later match.'),
    entropy: storableText(MAX_ENTROPY_LENGTH).optional(),
  }),
  command('entropy', 'Add entropy to the next deal, without saying whether you play. Your first one counts.', {
    match: idSchema.describe('The id of `next`.'),
    entropy: storableText(MAX_ENTROPY_LENGTH),
  }),
  command('watch', 'Sit out until you are `ready` again.', {}),
  command('mute', "Hide a member's chat from yourself.", { player, muted: z.boolean() }),
  command('start', 'Host: deal in those who are here and ready.', { match: idSchema.describe('The id of `next`.') }),
  command('configure', 'Host: replace the settings, from the next match on.', { settings: newRoomSchema }),
  command('lock', 'Host: let nobody new in.', { locked: z.boolean() }),
  command('remove', 'Host: put a member out for good. A bot takes their seat in a match.', { player }),
  command('silence', 'Host: stop a member from writing.', { player, silenced: z.boolean() }),
  command('hand-over', 'Host: give the role to another member.', { player }),
  command('reset-score', 'Host: begin a new evening.', {}),
]);
export type RoomCommand = z.infer<typeof roomCommandSchema>;

const memberSchema = z.object({
  player: z.string(),
  name: z.string().describe('Differs to the eye from every other name in the room.'),
  here: z.boolean(),
  wish: z.enum(['ready', 'undecided', 'watch']).describe('Whoever has played is `undecided` until they say.'),
  playing: z.boolean().describe('Whether they have a seat in the match under way.'),
  silenced: z.boolean(),
});
export type RoomMember = z.infer<typeof memberSchema>;

const placingSchema = z.object({ player: z.string().nullable().describe('Null for a bot.'), name: z.string() });

const playedSchema = z.object({
  id: z.string(),
  endedAt: timeSchema,
  outcome: z.enum(['counted', 'ended-early', 'void']),
  order: z.array(placingSchema).describe('The winner first. Empty for a match that was ended early.'),
});
export type PlayedMatch = z.infer<typeof playedSchema>;

const scoreSchema = placingSchema.extend({
  rank: z.int().describe('From 1, by wins and then by points. Equals share a rank.'),
  wins: z.int(),
  points: z.int().describe('One for each seat that they outlasted.'),
  matches: z.int(),
});
export type Score = z.infer<typeof scoreSchema>;

export const roomSchema = z.object({
  id: z.string(),
  seq: z.int().describe('The last of the room’s events that this reflects.'),
  code: z.string(),
  host: z.string().describe('Who has the role now.'),
  owner: z.string().describe('Who gets it back whenever they are here.'),
  locked: z.boolean(),
  closed: z.boolean().describe('By a moderator, for good.'),
  settings: roomSettingsSchema,
  members: z.array(memberSchema).describe('In the order in which they came.'),
  match: z.string().nullable().describe('The match under way.'),
  next: invitationSchema.extend({
    players: z.array(z.string()).describe('Who would be dealt in now.'),
    bots: z.int().describe('How many bots would join them.'),
    waitingFor: z.array(z.string()).describe('Who has yet to say, or has just dropped out of touch.'),
    startsByItself: z.boolean().describe('Whether it starts once it waits for nobody. If not, the host starts it.'),
  }),
  played: z.array(playedSchema).describe('The matches of this evening, the latest last.'),
  score: z.array(scoreSchema).describe('Over those that counted, the best first.'),
  you: z.object({
    player: z.string().nullable(),
    status: z.enum(['member', 'visitor', 'removed']),
    muted: z.array(z.string()),
    entropy: z.string().nullable().describe('What you have sent for `next`.'),
  }),
});
/** A room as one viewer sees it. */
export type Room = z.infer<typeof roomSchema>;

export const roomSummarySchema = z.object({
  id: z.string(),
  code: z.string(),
  host: z.string().describe('The host’s name.'),
  settings: roomSettingsSchema,
  here: z.int().describe('How many members are here.'),
  playing: z.boolean(),
});
export type RoomSummary = z.infer<typeof roomSummarySchema>;
export const roomListSchema = z.object({ rooms: z.array(roomSummarySchema) });

export const ROOM_ERRORS = {
  'not-a-member': { status: 403, message: 'Only a member of this room may do that.' },
  'room-locked': { status: 403, message: 'The host has locked this room.' },
  'room-closed': { status: 403, message: 'A moderator has closed this room.' },
  silenced: { status: 403, message: 'The host has turned your chat off.' },
  'room-full': { status: 409, message: 'This room is full.' },
  'no-such-member': { status: 409, message: 'That player is not in this room.' },
  'seat-changed': { status: 409, message: 'That player no longer sits there.' },
  'people-alive': { status: 409, message: 'The rest can be skipped only when no person is alive.' },
} as const;
