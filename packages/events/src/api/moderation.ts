import * as z from 'zod';
import { MAX_SEQ } from '../frames.ts';
import { timeSchema } from '../table.ts';
import { idSchema, nameSchema, storableText } from '../text.ts';
import { playerSchema } from './players.ts';
import { unlessBlank } from './query.ts';

export const MAX_REASON_LENGTH = 500;
/** Anything longer is for good. */
export const LONGEST_SANCTION_MS = 366 * 86_400_000;

export const MODERATION_ERRORS = {
  suspended: { status: 403, message: 'A moderator has suspended your account.' },
  muted: { status: 403, message: 'A moderator has muted you.' },
  'name-removed': { status: 403, message: 'A moderator has removed that name. Choose another.' },
  'own-case': { status: 403, message: 'This concerns you or your match, so another moderator must decide it.' },
  'is-a-moderator': { status: 403, message: 'A moderator cannot be suspended. The admin must unmake them first.' },
  'nothing-to-do': { status: 409, message: 'There is nothing to change. Someone may have done it already.' },
  'void-by-ruling': { status: 409, message: 'A ruling made this match void. To lift that, rule again on its dispute.' },
} as const;

const act = <Type extends string, Fields extends z.ZodRawShape>(type: Type, meaning: string, fields: Fields) =>
  z
    .strictObject({
      type: z.literal(type),
      ...fields,
      reason: storableText(MAX_REASON_LENGTH).trim().min(1, 'must not be empty').describe('Shown to those concerned.'),
      key: idSchema.optional().describe('Your own, so that sending the act again logs nothing new.'),
    })
    .describe(meaning);

const [match, room, player] = [idSchema, idSchema, idSchema];
const place = z.int().min(1).max(MAX_SEQ);
const forMs = z.int().min(1).max(LONGEST_SANCTION_MS).nullable().describe('Null is for good.');

export const newActSchema = z.discriminatedUnion('type', [
  act('void-match', 'Takes a finished match out of the ratings, statistics and scores.', { match }),
  act('restore-match', 'Undoes `void-match`.', { match }),
  act('end-match', 'Ends a match early, so that it counts for nothing, or cancels a lobby.', { match }),
  act('close-room', 'Puts everyone out for good, and ends the match under way.', { room }),
  act('rename', 'Gives a player a new name, which takes the place of all their earlier ones.', {
    player,
    name: nameSchema.optional().describe('By default a neutral one, such as "Player 4821".'),
  }),
  act('mute', 'Stops a player from chatting, reacting, writing notes and changing their name.', { player, forMs }),
  act('unmute', 'Lifts a mute.', { player }),
  act('suspend', 'Stops a player from playing, watching and writing.', { player, forMs }),
  act('unsuspend', 'Lifts a suspension.', { player }),
  act('remove-message', "Erases a line of a room's chat.", { room, message: place }),
  act('remove-note', 'Erases one of the notes that a player has shared.', { notebook: idSchema, seq: place }),
]);
export type NewAct = z.infer<typeof newActSchema>;
export type ActType = NewAct['type'];
export const ACT_TYPES = newActSchema.options.map(({ shape }) => shape.type.value);

export const actSchema = z.object({
  number: z.int().describe('Its place in the log, from 1 and with no gaps.'),
  type: z.enum(ACT_TYPES),
  at: timeSchema,
  moderator: playerSchema,
  reason: z.string(),
  concerned: z.array(playerSchema).describe('The player, or those of the match or the room. They are shown the act.'),
  match: z.string().nullable(),
  room: z.string().nullable(),
  until: timeSchema.nullable().describe('When a mute or a suspension ends. Null if it is for good.'),
  removed: z.string().nullable().describe('The name, chat line or note, unless its owner has erased their account.'),
});
export type Act = z.infer<typeof actSchema>;

export const actQuerySchema = z.object({
  player: unlessBlank(idSchema).describe('Only acts that concern this player.'),
  cursor: unlessBlank(z.coerce.number().int().min(1).max(MAX_SEQ)).describe('The `next` of the page before.'),
});
export type ActQuery = z.infer<typeof actQuerySchema>;

export const actPageSchema = z.object({
  acts: z.array(actSchema).describe('The latest first.'),
  next: z.int().nullable(),
});
export type ActPage = z.infer<typeof actPageSchema>;

const sanctionSchema = z.object({ reason: z.string(), until: timeSchema.nullable().describe('Null is for good.') });
export type Sanction = z.infer<typeof sanctionSchema>;

export const sanctionsSchema = z.object({ mute: sanctionSchema.nullable(), suspension: sanctionSchema.nullable() });
/** Those that are in force. */
export type Sanctions = z.infer<typeof sanctionsSchema>;
