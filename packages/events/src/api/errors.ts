import * as z from 'zod';
import { ROOM_ERRORS } from '../rooms/room.ts';
import { TOURNAMENT_ERRORS } from '../tournaments/commands.ts';
import { ACCOUNT_ERRORS } from './accounts.ts';
import { DESK_ERRORS } from './desk.ts';
import { DISPUTE_ERRORS } from './disputes.ts';
import { MODERATION_ERRORS } from './moderation.ts';

export const errorSchema = z.object({
  code: z.string().describe('Stable: programs may rely on it.'),
  message: z.string().describe('A sentence for people.'),
});

/** The errors of the HTTP API, each with its status. A refusal by the rules is a 409 with the refusal's code. */
export const API_ERRORS = {
  'bad-request': { status: 400, message: 'The request could not be read.' },
  unauthorized: { status: 401, message: 'This needs the token of a player.' },
  'bad-token': { status: 401, message: 'That token belongs to no player.' },
  'not-host': { status: 403, message: 'Only the host may do that.' },
  'not-a-player': { status: 403, message: 'Only a player of this match may do that.' },
  removed: { status: 403, message: 'The host has removed you from this table.' },
  'not-found': { status: 404, message: 'There is nothing here.' },
  'match-not-ended': { status: 409, message: 'That is not available until the match has ended.' },
  'seats-reserved': {
    status: 409,
    message: 'The free seats are held for the players of the last match. Try again in a minute.',
  },
  'body-too-large': { status: 413, message: 'The request is too large.' },
  'unsupported-media-type': { status: 415, message: 'Send the body as application/json.' },
  'rate-limited': { status: 429, message: 'Too many requests. Wait a moment and try again.' },
  internal: { status: 500, message: 'Something went wrong on the server.' },
  unavailable: { status: 503, message: 'The database is not answering. Try again shortly.' },
  'disk-full': { status: 503, message: "The server's disk is full, or nearly. Try again once there is room." },
  ...ACCOUNT_ERRORS,
  ...DISPUTE_ERRORS,
  ...MODERATION_ERRORS,
  ...ROOM_ERRORS,
  ...TOURNAMENT_ERRORS,
  ...DESK_ERRORS,
} as const;

export type ApiErrorCode = keyof typeof API_ERRORS;
