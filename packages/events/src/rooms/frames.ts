// The sockets of a room, a tournament and a player's attention. Each takes one frame, a hello, and then only sends.

import * as z from 'zod';
import { timeSchema } from '../table.ts';
import { tournamentSchema } from '../tournaments/tournament.ts';
import { attentionSchema } from './attention.ts';
import { chatMessageSchema } from './chat.ts';
import { roomSchema } from './room.ts';

export const greetingSchema = z.object({
  type: z.literal('hello'),
  token: z.string().nullish(),
  pass: z.string().nullish(),
});

const commonFrames = [
  z.object({ type: z.literal('heartbeat'), now: timeSchema }),
  z.object({ type: z.literal('refused'), id: z.null(), code: z.string(), message: z.string() }),
] as const;

export const roomFrameSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('room'), room: roomSchema }),
  z.object({
    type: z.literal('chat'),
    messages: z.array(chatMessageSchema).describe('Those that this socket has not been sent.'),
    dropped: z.array(z.int()).describe('Ids of those that are no longer to be shown.'),
  }),
  ...commonFrames,
]);
export type RoomFrame = z.infer<typeof roomFrameSchema>;

export const tournamentFrameSchema = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('tournament'),
    tournament: tournamentSchema,
    roundsKept: z.int().describe('How many rounds stand as this socket was sent them. `rounds` has only the rest.'),
  }),
  ...commonFrames,
]);
export type TournamentFrame = z.infer<typeof tournamentFrameSchema>;

export const attentionFrameSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('attention'), attention: attentionSchema }),
  ...commonFrames,
]);
export type AttentionFrame = z.infer<typeof attentionFrameSchema>;
