import {
  invitationSchema,
  joinedSchema,
  joiningSchema,
  joinQuerySchema,
  newBotSchema,
  newMatchSchema,
  occupantSchema,
  seatingSchema,
  seatSchema,
  startingSchema,
} from '@ninelives/events';
import * as z from 'zod';
import { idParams, noContent, type Routes, signedIn } from '../platform/http/routes.ts';
import { requirePlayer } from '../players/authentication.ts';
import { findUnfinished } from './listing.ts';
import { addBot, cancel, invitationTo, openMatch, start, unseat } from './lobby.ts';
import { rematch } from './rematch.ts';
import { join, seatRenamed } from './seating.ts';
import type { MatchServices } from './services.ts';

const inLobby = { ...signedIn, tags: ['lobby'], params: idParams };

export const lobbyRoutes: Routes<MatchServices> = async (app, services) => {
  const { db, matches } = services;

  services.onRename.push(async (player) => {
    const lobbies = await findUnfinished(db, [player.id], ['lobby']);
    for (const { match_id } of lobbies) await seatRenamed(await matches.get(match_id), player);
  });

  app.post(
    '/api/matches',
    {
      schema: {
        ...signedIn,
        tags: ['lobby'],
        summary: 'Create a match. The caller is its host, and joins like anyone else.',
        body: newMatchSchema,
        response: { 201: invitationSchema },
      },
    },
    async (request, reply) => {
      const host = await requirePlayer(db, request);
      return reply.code(201).send(invitationTo(await openMatch(services, host.id, request.body)));
    },
  );

  app.post(
    '/api/matches/:id/join',
    {
      schema: {
        ...inLobby,
        summary: 'Take a seat. Joining twice gives the same seat, and the match starts when it is full.',
        querystring: joinQuerySchema,
        body: joiningSchema.nullish(),
        response: { 200: joinedSchema },
      },
    },
    async (request) => {
      const player = await requirePlayer(db, request);
      const joined = await join(services, await matches.get(request.params.id), player, request.body?.entropy);
      return request.query.confirm ? joined : { seat: joined.seat };
    },
  );

  app.post(
    '/api/matches/:id/bots',
    {
      schema: {
        ...inLobby,
        summary: 'Seat a bot (host).',
        body: newBotSchema.nullish(),
        response: { 200: seatingSchema },
      },
    },
    async (request) => {
      const player = await requirePlayer(db, request);
      const game = await addBot(services, await matches.get(request.params.id), player, request.body?.level);
      return { seat: game.seats.length - 1 };
    },
  );

  app.delete(
    '/api/matches/:id/seats/:seat',
    {
      schema: {
        ...inLobby,
        summary: 'Give up your seat or, as the host, empty any seat. A removed guest is kept out for a while.',
        params: idParams.extend({ seat: z.coerce.number().pipe(seatSchema) }),
        querystring: occupantSchema,
        response: noContent,
      },
    },
    async (request, reply) => {
      const player = await requirePlayer(db, request);
      await unseat(await matches.get(request.params.id), player, request.params.seat, request.query);
      return reply.code(204).send();
    },
  );

  app.post(
    '/api/matches/:id/start',
    {
      schema: {
        ...inLobby,
        summary: 'Start with those present (the host or, where there is none, anyone seated).',
        body: startingSchema.nullish(),
        response: noContent,
      },
    },
    async (request, reply) => {
      const player = await requirePlayer(db, request);
      await start(services, await matches.get(request.params.id), player, request.body?.fillWithBots);
      return reply.code(204).send();
    },
  );

  app.delete(
    '/api/matches/:id',
    { schema: { ...inLobby, summary: 'Cancel a match that has not started (host).', response: noContent } },
    async (request, reply) => {
      const player = await requirePlayer(db, request);
      await cancel(await matches.get(request.params.id), player);
      return reply.code(204).send();
    },
  );

  app.post(
    '/api/matches/:id/rematch',
    {
      schema: {
        ...inLobby,
        summary: 'Open the next match for this table. Every player gets the same one, and joins it.',
        response: { 200: invitationSchema },
      },
    },
    async (request) => {
      const player = await requirePlayer(db, request);
      return invitationTo(await rematch(services, await matches.current(request.params.id), player));
    },
  );
};
