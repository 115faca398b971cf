import {
  actPageSchema,
  actQuerySchema,
  actSchema,
  backgroundSchema,
  chatReportListSchema,
  newActSchema,
  newNameReportSchema,
  queuePageSchema,
  queueQuerySchema,
  sanctionsSchema,
} from '@ninelives/events';
import { requireModerator, requireReader } from '../disputes/docket.ts';
import { idParams, noContent, type Routes, signedIn } from '../platform/http/routes.ts';
import { requirePlayer } from '../players/authentication.ts';
import { sanctionsOf } from '../players/sanctions.ts';
import { listReports } from '../rooms/chat/reports.ts';
import type { RoomServices } from '../rooms/services.ts';
import { perform } from './acts/perform.ts';
import { listActs } from './log.ts';
import { requireSomebody } from './people.ts';
import { readBackground } from './queue/background.ts';
import { listMatters } from './queue/matters.ts';
import { dismissReport, reportName } from './reports.ts';

const common = { ...signedIn, tags: ['moderation'] };
const byId = { ...common, params: idParams };

export const moderationRoutes: Routes<RoomServices> = async (app, services) => {
  const { db, clock } = services;

  app.post(
    '/api/moderation/acts',
    {
      schema: {
        ...common,
        summary: 'Act on a match, a room, a player, a chat line or a note, with a reason (moderator).',
        body: newActSchema,
        response: { 201: actSchema },
      },
    },
    async (request, reply) => {
      const { id } = await requireModerator(db, request);
      return reply.code(201).send(await perform(services, id, request.body));
    },
  );

  app.get(
    '/api/moderation/acts',
    {
      schema: {
        ...common,
        summary: "The moderators' log or, for anyone else, the acts that concern them.",
        querystring: actQuerySchema,
        response: { 200: actPageSchema },
      },
    },
    async (request) => {
      const { id, moderator } = await requireReader(db, request);
      return listActs(db, moderator ? request.query : { ...request.query, player: id });
    },
  );

  app.get(
    '/api/players/:id/sanctions',
    {
      schema: {
        ...byId,
        summary: 'The mute and the suspension that are in force (moderator).',
        response: { 200: sanctionsSchema },
      },
    },
    async (request) => {
      await requireModerator(db, request);
      const { id } = await requireSomebody(db, request.params.id);
      return sanctionsOf(db, id, clock.now());
    },
  );

  app.get(
    '/api/moderation/queue',
    {
      schema: {
        ...common,
        summary: "Disputes by match, and reported names and messages. A player gets their own matches' disputes.",
        querystring: queueQuerySchema,
        response: { 200: queuePageSchema },
      },
    },
    async (request) => listMatters(services, await requireReader(db, request), request.query),
  );

  app.get(
    '/api/disputes/:id/background',
    {
      schema: {
        ...byId,
        summary: "The disputed match, whether it was rated, its players' other disputes, and the next case.",
        response: { 200: backgroundSchema },
      },
    },
    async (request) => readBackground(services, await requireReader(db, request), request.params.id),
  );

  app.post(
    '/api/players/:id/reports',
    {
      schema: {
        ...byId,
        summary: "Show a player's name to the moderators.",
        body: newNameReportSchema.nullish(),
        response: noContent,
      },
    },
    async (request, reply) => {
      const { id } = await requirePlayer(db, request);
      await reportName(services, id, request.params.id, request.body?.reason ?? '');
      return reply.code(204).send();
    },
  );

  app.get(
    '/api/chat-reports',
    {
      schema: {
        ...common,
        summary: 'Open reports of messages, one by one and the oldest first (moderator).',
        response: { 200: chatReportListSchema },
      },
    },
    async (request) => {
      const { id } = await requireModerator(db, request);
      return { reports: await listReports(services, id) };
    },
  );

  const dismissing = {
    ...byId,
    summary: 'Close a report with no act, and the others of the same name or message (moderator).',
    response: noContent,
  };
  for (const path of ['/api/moderation/reports/:id', '/api/chat-reports/:id']) {
    app.delete(path, { schema: dismissing }, async (request, reply) => {
      const { id } = await requireModerator(db, request);
      await dismissReport(db, request.params.id, id);
      return reply.code(204).send();
    });
  }
};
