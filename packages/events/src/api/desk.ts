import * as z from 'zod';
import { timeSchema } from '../table.ts';
import { nameSchema, storableText } from '../text.ts';
import { matchSummarySchema } from './matches.ts';

export const MAX_ANNOUNCEMENT_LENGTH = 200;
export const MAX_INVITE_LABEL_LENGTH = 60;
/** Of invitations that have not been withdrawn. */
export const MAX_INVITES = 200;

export const DESK_ERRORS = {
  'invite-only': { status: 401, message: 'This server is by invitation only. Ask whoever runs it for one.' },
  'bad-invite': { status: 403, message: 'That invitation is unknown, withdrawn, used up or out of date.' },
  // Not 503, which would make a balancer take the node away from the matches in play.
  'matches-stopped': {
    status: 409,
    message: 'The operator has stopped new matches for maintenance. Those in play go on.',
  },
} as const;

/** The last moment that a `Date` of four digits can show. */
const LATEST_TIME = Date.UTC(9999, 0);

const announcementSchema = z.object({
  text: storableText(MAX_ANNOUNCEMENT_LENGTH).trim().min(1, 'must not be empty'),
  at: z.int().min(0).max(LATEST_TIME).optional().describe('When the maintenance begins.'),
});
export type Announcement = z.infer<typeof announcementSchema>;

export const serverStatusSchema = z.object({
  announcement: announcementSchema.nullable(),
  matchesStopped: z.boolean(),
  inviteOnly: z.boolean(),
});
/** What the operator has set, which anyone may know. */
export type ServerStatus = z.infer<typeof serverStatusSchema>;

export const USUAL_STATUS: ServerStatus = { announcement: null, matchesStopped: false, inviteOnly: false };

export const statusChangeSchema = z.strictObject(serverStatusSchema.shape).partial();
export type StatusChange = z.infer<typeof statusChangeSchema>;

export const newInviteSchema = z.strictObject({
  label: storableText(MAX_INVITE_LABEL_LENGTH).trim().optional().describe('For the admin alone: whom it is for.'),
  maxUses: z.int().min(1).max(10_000).nullish().describe('How many accounts it can make. Without it, any number.'),
  days: z.int().min(1).max(365).nullish().describe('How long it lasts. Without it, until it is withdrawn.'),
});
export type NewInvite = z.infer<typeof newInviteSchema>;

export const inviteSchema = z.object({
  id: z.string(),
  code: z.string(),
  label: z.string(),
  uses: z.int(),
  maxUses: z.int().nullable(),
  expiresAt: timeSchema.nullable(),
  usable: z.boolean(),
});
/** Lets newcomers make an account on a server that is by invitation only. */
export type Invite = z.infer<typeof inviteSchema>;

export const entrySchema = z.strictObject({ name: nameSchema, invite: storableText(200).trim() });

export const overviewSchema = z.object({
  status: serverStatusSchema,
  playersOnline: z.int(),
  liveMatches: z.int(),
  occupiedRooms: z.int(),
  matches: z.array(matchSummarySchema).describe('The live matches that began first, unlisted ones too.'),
  rooms: z.array(z.object({ id: z.string(), code: z.string(), host: z.string(), here: z.int(), playing: z.boolean() })),
  disk: z.object({
    freeBytes: z.number().nullable().describe("On the data folder's disk. Null on Postgres, which does not tell."),
    databaseBytes: z.number().nullable().describe('The size of the database, on Postgres.'),
  }),
  lastBackupAt: timeSchema.nullable(),
  troubles: z.array(z.string()).describe('What is wrong with the node that answered.'),
  invites: z.array(inviteSchema),
});
export type Overview = z.infer<typeof overviewSchema>;
