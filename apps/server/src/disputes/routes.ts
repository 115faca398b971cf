import {
  caseSchema,
  disputePageSchema,
  disputeQuerySchema,
  disputeSchema,
  newDisputeSchema,
  newReplySchema,
  newRulingSchema,
} from '@ninelives/events';
import type { FastifyRequest } from 'fastify';
import { ApiError } from '../platform/api-error.ts';
import { idParams, type Routes, signedIn } from '../platform/http/routes.ts';
import { assembleCase } from './case.ts';
import { findDispute, listDisputes, playedIn, requireModerator, requireReader } from './docket.ts';
import { addRuling, openDispute } from './filing.ts';
import { moderatorRoutes } from './moderator-routes.ts';
import type { DisputeNeeds } from './needs.ts';
import { RefusedMoves } from './refused-moves.ts';
import { addReply } from './replies.ts';

const common = { ...signedIn, tags: ['disputes'] };
const byId = { ...common, params: idParams };

export const disputeRoutes: Routes<DisputeNeeds> = async (app, services) => {
  const { db } = services;
  const readerOf = (request: Pick<FastifyRequest, 'headers'>) => requireReader(db, request);
  const refusedMoves = new RefusedMoves(services);
  app.addHook('onReady', async () => refusedMoves.start());
  app.addHook('onClose', () => refusedMoves.stop());
  await moderatorRoutes(app, services);

  app.post(
    '/api/matches/:id/disputes',
    {
      schema: {
        ...byId,
        summary: 'Dispute an action of a match that you play or played in.',
        body: newDisputeSchema,
        response: { 201: disputeSchema },
      },
    },
    async (request, reply) => {
      const player = await readerOf(request);
      const id = await openDispute(services, player, request.params.id, request.body);
      return reply.code(201).send(await findDispute(services, player, id));
    },
  );

  app.get(
    '/api/disputes',
    {
      schema: {
        ...common,
        summary: "A moderator's queue, or the disputes of a player's own matches.",
        querystring: disputeQuerySchema,
        response: { 200: disputePageSchema },
      },
    },
    async (request) => listDisputes(services, await readerOf(request), request.query),
  );

  app.get(
    '/api/disputes/:id',
    { schema: { ...byId, summary: 'A dispute with its rulings.', response: { 200: disputeSchema } } },
    async (request) => findDispute(services, await readerOf(request), request.params.id),
  );

  app.get(
    '/api/disputes/:id/case',
    {
      schema: {
        ...byId,
        summary: 'The dispute, its evidence and the whole log, once the match has ended. `verify` accepts it.',
        response: { 200: caseSchema },
      },
    },
    async (request) =>
      assembleCase(services, refusedMoves, await findDispute(services, await readerOf(request), request.params.id)),
  );

  app.post(
    '/api/disputes/:id/replies',
    {
      schema: {
        ...byId,
        summary: 'Reply to a dispute about a match that you played in, once that has ended.',
        body: newReplySchema,
        response: { 201: disputeSchema },
      },
    },
    async (request, reply) => {
      const reader = await readerOf(request);
      const dispute = await findDispute(services, reader, request.params.id);
      await addReply(services, reader.id, dispute, request.body.text);
      return reply.code(201).send(await findDispute(services, reader, dispute.id));
    },
  );

  app.post(
    '/api/disputes/:id/rulings',
    {
      schema: {
        ...byId,
        summary:
          'Rule on a dispute once its match has ended (a moderator who did not play in it). The last ruling stands.',
        body: newRulingSchema,
        response: { 201: disputeSchema },
      },
    },
    async (request, reply) => {
      const reader = await requireModerator(db, request);
      const { id, match, ended } = await findDispute(services, reader, request.params.id);
      if (await playedIn(db, match, reader.id)) throw new ApiError('own-case');
      if (!ended) throw new ApiError('match-not-ended');
      await addRuling(services, reader, id, request.body);
      return reply.code(201).send(await findDispute(services, reader, id));
    },
  );
};
