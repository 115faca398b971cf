// What the server stores beside a match's log: true things that the log's format has no place for.

import * as z from 'zod';
import { seatSchema, timeSchema } from './table.ts';
import { type TournamentPlace, tournamentPlaceSchema } from './tournaments/tournament.ts';

export const MOTIONS = ['pause', 'resume', 'end', 'skip'] as const;
export const motionSchema = z.enum(MOTIONS);
export type Motion = z.infer<typeof motionSchema>;

const player = z.string();
const by = z.array(player).describe('The host, or the players of the majority. Empty for a moderator or the clock.');

const annotation = <Type extends string, Fields extends z.ZodRawShape>(type: Type, meaning: string, fields: Fields) =>
  z
    .object({
      type: z.literal(type),
      seq: z.int().describe('The last event of the log at that moment.'),
      at: timeSchema,
      ...fields,
    })
    .describe(meaning);

export const annotationSchema = z.discriminatedUnion('type', [
  annotation('room', 'The match belongs to a room.', {
    room: z.string().optional().describe('Shown to the players of the match alone, since it lets anyone in.'),
    rated: z.boolean(),
  }),
  annotation('tournament', 'The match is a table of a tournament.', tournamentPlaceSchema.shape),
  annotation('host', 'This player is the host from here on.', { player }),
  annotation('voted', 'A player asks for a motion, or takes that back.', {
    motion: motionSchema,
    player,
    inFavour: z.boolean(),
    needed: z.int().describe('How many votes make a majority.'),
    until: timeSchema.describe('When the vote lapses.'),
  }),
  annotation('paused', 'The clock and the bots stop, and moves wait.', { by }),
  annotation('resumed', 'Play goes on.', { by }),
  annotation('ended', 'The match is ended early. Bots complete the log, and it counts for nothing.', { by }),
  annotation('skipped', 'Bots play the rest without pauses: only bots are alive, or a tournament has called time.', {
    by,
  }),
  annotation('replaced', 'Why a bot took the seat in the `departed` event at `seq`. The player did not leave.', {
    seat: seatSchema,
    reason: z.enum(['removed', 'absent', 'ended', 'skipped']),
  }),
  annotation('unseated', 'Why the seat was emptied in the `unseated` event at `seq`. The player did not give it up.', {
    player,
    reason: z.enum(['removed', 'gone', 'renamed']),
    entropy: z.string().optional().describe('What they had joined with, to seat them again by.'),
  }),
  annotation('reseated', 'That player has a seat again.', { player }),
  annotation('reserved', 'Seats of the lobby are held for these players.', {
    players: z.array(player),
    until: timeSchema,
  }),
  annotation('follows', 'The lobby is a rematch of that match.', { match: z.string() }),
  annotation('rematch', 'That seat has opened the next match.', { match: z.string(), seat: seatSchema }),
  annotation('rematch-closed', 'That next match can no longer be joined.', { match: z.string() }),
]);
export type Annotation = z.infer<typeof annotationSchema>;
export type AnnotationOf<Type extends Annotation['type']> = Extract<Annotation, { type: Type }>;

export const annotationListSchema = z.object({ annotations: z.array(annotationSchema) });

export const votingSchema = z.strictObject({
  motion: motionSchema,
  inFavour: z.boolean().optional().describe('False takes your vote back.'),
});

/** What a match's annotations come to. */
export interface Circumstances {
  readonly annotations: readonly Annotation[];
  /** Null outside a room, and for whoever is not shown which it is. */
  readonly room: string | null;
  readonly tournament: TournamentPlace | null;
  /** What the room's host chose, and false in a tournament. Null elsewhere. */
  readonly rated: boolean | null;
  /** Null while the host is the one that the match was created with. */
  readonly host: string | null;
  readonly paused: AnnotationOf<'paused'> | null;
  /** Set once bots are playing the match out at full speed. */
  readonly cutShort: AnnotationOf<'ended' | 'skipped'> | null;
  /** Those in favour of motions that have not carried. Each counts up to its `until`. */
  readonly votes: readonly AnnotationOf<'voted'>[];
  /** The offer that is open. */
  readonly rematch: { match: string; seat: number } | null;
}

export const NO_CIRCUMSTANCES: Circumstances = {
  annotations: [],
  room: null,
  tournament: null,
  rated: null,
  host: null,
  paused: null,
  cutShort: null,
  votes: [],
  rematch: null,
};

function changesBy(annotation: Annotation, { votes, rematch }: Circumstances): Partial<Circumstances> {
  switch (annotation.type) {
    case 'room':
      return { room: annotation.room ?? null, rated: annotation.rated };
    case 'tournament': {
      const { tournament, round, table, final } = annotation;
      return { tournament: { tournament, round, table, final }, rated: false };
    }
    case 'host':
      return { host: annotation.player };
    case 'voted': {
      const others = votes.filter(({ player, motion }) => player !== annotation.player || motion !== annotation.motion);
      return { votes: annotation.inFavour ? [...others, annotation] : others };
    }
    case 'paused':
      return { paused: annotation, votes: [] };
    case 'resumed':
      return { paused: null, votes: [] };
    case 'ended':
    case 'skipped':
      return { cutShort: annotation, paused: null, votes: [] };
    case 'rematch':
      return { rematch: { match: annotation.match, seat: annotation.seat } };
    case 'rematch-closed':
      return { rematch: rematch?.match === annotation.match ? null : rematch };
    default:
      return {};
  }
}

/** Folds annotations, from the start or from `before`. */
export function circumstancesOf(annotations: readonly Annotation[], before = NO_CIRCUMSTANCES): Circumstances {
  const now = { ...before, annotations: [...before.annotations, ...annotations] };
  for (const annotation of annotations) Object.assign(now, changesBy(annotation, now));
  return now;
}

export const wasEndedEarly = ({ cutShort }: Circumstances): boolean => cutShort?.type === 'ended';
