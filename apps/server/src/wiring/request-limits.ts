import { invitationSchema } from '@ninelives/events';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { OpenLobbies } from '../matches/open-lobbies.ts';
import type { MatchServices } from '../matches/services.ts';
import { type Routes, routeOf } from '../platform/http/routes.ts';
import { addressOf } from '../platform/limits/address.ts';
import { Allowance, overLimit, refuseIfSpent } from '../platform/limits/counters.ts';
import * as limits from '../platform/limits/limits.ts';
import { hashToken } from '../players/accounts.ts';
import { bearerToken } from '../players/authentication.ts';
import {
  dealsToBotsAlone,
  eventsReadBy,
  joinsQuickMatch,
  matchOf,
  storesForRoom,
  storesForTournament,
} from './request-costs.ts';

/** A balancer must see a node's health however busy its own address has been. */
const PROBES = ['/healthz', '/readyz'];

const OPENS_A_LOBBY = ['POST /api/matches', 'POST /api/matches/:id/rematch'];

const playerAtTable = (request: FastifyRequest) => `${hashToken(bearerToken(request) ?? '')} ${matchOf(request)}`;
const playerInRoom = (request: FastifyRequest) =>
  `${hashToken(bearerToken(request) ?? '')} ${JSON.stringify(request.params)}`;

/** The limits on what one address may ask for over HTTP. */
export const requestLimits: Routes<MatchServices> = async (app, services) => {
  const { db, settings, signals } = services;
  if (!settings.rateLimits) return;

  function counter(limit: limits.Limit, rate: limits.Rate, keyOf: (request: FastifyRequest) => string = addressOf) {
    const allowance = new Allowance(rate);
    return (request: FastifyRequest, reply: FastifyReply, cost = 1) =>
      refuseIfSpent(signals, limit, reply, allowance.spend(keyOf(request), cost));
  }

  const countRequest = counter('requests', limits.REQUESTS_PER_ADDRESS);
  const countEvents = counter('events-read', limits.EVENTS_READ_PER_ADDRESS);
  const countAccount = counter('accounts', limits.ACCOUNTS_PER_ADDRESS);
  const countMatch = counter('matches', limits.MATCHES_PER_ADDRESS);
  const countDailyMatch = counter('daily-matches', limits.DAILY_MATCHES_PER_ADDRESS);
  const countBotMatch = counter('bot-matches', limits.BOT_MATCHES_PER_ADDRESS);
  const countJoin = counter('joins', limits.JOINS_PER_PLAYER_AND_TABLE, playerAtTable);
  const countNote = counter('notes', limits.NOTES_PER_ADDRESS);
  const countCommand = counter('room-commands', limits.ROOM_COMMANDS_PER_PLAYER, playerInRoom);
  const lobbies = new OpenLobbies(db);
  const claims = new WeakMap<FastifyRequest, (id: string | null) => void>();

  app.addHook('onRequest', async (request, reply) => {
    if (!PROBES.includes(request.url)) countRequest(request, reply);
  });

  // These come after validation, so that a mistyped name uses up nothing.
  app.addHook('preHandler', async (request, reply) => {
    const route = routeOf(request);
    const opensLobby = OPENS_A_LOBBY.includes(route);
    countEvents(request, reply, await eventsReadBy(request, services));
    if (route === 'PUT /api/matches/:id/notes/:seq') countNote(request, reply);
    if (route === 'POST /api/players' || route === 'POST /api/door') countAccount(request, reply);
    if (route === 'POST /api/matches/:id/join') countJoin(request, reply);
    if (await dealsToBotsAlone(request, services)) countBotMatch(request, reply);
    if (route.endsWith('/:id/commands')) countCommand(request, reply);
    if (opensLobby || route === 'POST /api/rooms' || route === 'POST /api/tournaments') countMatch(request, reply);
    if (opensLobby) {
      const claim = await lobbies.claim(addressOf(request));
      if (!claim) throw overLimit(signals, 'lobbies');
      claims.set(request, claim);
    }
    // Last, so that a client which keeps trying against another limit does not use up its day.
    if (
      opensLobby ||
      storesForRoom(request) ||
      storesForTournament(request) ||
      (await joinsQuickMatch(request, services))
    )
      countDailyMatch(request, reply);
  });

  app.addHook('preSerialization', async (request, _reply, answer) => {
    claims.get(request)?.(invitationSchema.safeParse(answer).data?.id ?? null);
  });
};
