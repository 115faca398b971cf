// What a request costs the node beyond being a request: the events that it reads, and the match that it will store.
import type { Game } from '@ninelives/engine';
import type { FastifyRequest } from 'fastify';
import * as z from 'zod';
import type { MatchServices } from '../matches/services.ts';
import { readHeads } from '../matches/storage/logs.ts';
import { routeOf } from '../platform/http/routes.ts';
import { momentQuery } from '../previews/pages.ts';

type Node = Pick<MatchServices, 'db' | 'matches'>;

const NAMES_A_MATCH = /\/matches\/:id\b/;
/** These read the log even when the match is in memory. */
const READS_THE_LOG = /^(GET|HEAD) .*\/(log|events|ws|evidence|preview\.png)$|\/notes\/:seq$/;

const matchSchema = z.object({ id: z.string().regex(/^[\w-]+$/) });
const afterSchema = z.object({ after: z.int() });
const startingSchema = z.object({ type: z.enum(['start', 'ready']) });
const seatingSchema = z.object({ type: z.enum(['enter', 'check-in', 'start']) });
const botsSchema = z.object({ seats: z.int(), bots: z.int() });

export const matchOf = (request: FastifyRequest): string | undefined =>
  NAMES_A_MATCH.test(routeOf(request)) ? matchSchema.safeParse(request.params).data?.id : undefined;

async function eventsOfCase({ params }: FastifyRequest, db: Node['db']): Promise<number> {
  const head = await db
    .selectFrom('disputes')
    .innerJoin('heads', 'heads.match_id', 'disputes.match_id')
    .select('heads.seq')
    .where('disputes.id', '=', matchSchema.parse(params).id)
    .executeTakeFirst();
  return head?.seq ?? 0;
}

export async function eventsReadBy(request: FastifyRequest, { db, matches }: Node): Promise<number> {
  // The page of a moment reads the log up to it, for its title.
  if (request.url.startsWith('/matches/')) return momentQuery.parse(request.query).at ?? 0;
  if (routeOf(request).endsWith(' /api/disputes/:id/case')) return eventsOfCase(request, db);
  const id = matchOf(request);
  if (id === undefined) return 0;
  const cached = matches.peek(id);
  if (!cached) return (await readHeads(db, [id]))[0]?.seq ?? 0;
  if (!READS_THE_LOG.test(routeOf(request))) return 0;
  return Math.max(0, cached.game.seq - (afterSchema.safeParse(request.query).data?.after ?? 0));
}

async function lobbyOf(request: FastifyRequest, { matches }: Node): Promise<Game | null> {
  const id = matchOf(request);
  // The route itself says what is wrong with a match that cannot be loaded.
  const match = id === undefined ? null : await matches.get(id).catch(() => null);
  return match?.game.status === 'lobby' ? match.game : null;
}

/** A quick match's lobby has no host to count it against, so it counts for each who sits down. */
export const joinsQuickMatch = async (request: FastifyRequest, node: Node): Promise<boolean> =>
  routeOf(request) === 'POST /api/matches/:id/join' && (await lobbyOf(request, node))?.host === null;

/** A room's match may start on anyone's word, so it counts for each who gives that. So does the room itself. */
export const storesForRoom = (request: FastifyRequest): boolean =>
  routeOf(request) === 'POST /api/rooms' ||
  (routeOf(request) === 'POST /api/rooms/:id/commands' && startingSchema.safeParse(request.body).success);

/** A tournament's matches count for each who asks for a seat or for a round. So does the tournament itself. */
export const storesForTournament = (request: FastifyRequest): boolean =>
  routeOf(request) === 'POST /api/tournaments' ||
  (routeOf(request) === 'POST /api/tournaments/:id/commands' && seatingSchema.safeParse(request.body).success);

export async function dealsToBotsAlone(request: FastifyRequest, node: Node): Promise<boolean> {
  const route = routeOf(request);
  if (route === 'POST /api/matches') {
    const table = botsSchema.safeParse(request.body).data;
    return table !== undefined && table.bots === table.seats;
  }
  const isStart = route === 'POST /api/matches/:id/start';
  if (!isStart && route !== 'POST /api/matches/:id/bots') return false;
  const lobby = await lobbyOf(request, node);
  if (!lobby || lobby.seats.some(({ player }) => player !== null)) return false;
  return isStart || lobby.seats.length + 1 === lobby.capacity;
}
