import { chatMessageSchema, chatSchema, MAX_SEQ, newChatMessageSchema, newChatReportSchema } from '@ninelives/events';
import type { FastifyRequest } from 'fastify';
import * as z from 'zod';
import { ApiError, noSuch } from '../../platform/api-error.ts';
import { Chore, runWhileOpen } from '../../platform/chore.ts';
import { idParams, noContent, type Routes, signedIn } from '../../platform/http/routes.ts';
import { newId } from '../../platform/storage/ids.ts';
import { requirePlayer } from '../../players/authentication.ts';
import type { RoomServices } from '../services.ts';
import { memberOf } from '../state.ts';
import { chatFor, erase, findMessage, forgetOldChat, say } from './messages.ts';
import { report } from './reports.ts';

const TIDYING_INTERVAL_MS = 3_600_000;

const inChat = { ...signedIn, tags: ['chat'], params: idParams };
const ofMessage = { ...inChat, params: idParams.extend({ message: z.coerce.number().int().min(1).max(MAX_SEQ) }) };

export const chatRoutes: Routes<RoomServices> = async (app, services) => {
  const { db, log, rooms } = services;
  runWhileOpen(app, [new Chore('old chat', log, () => forgetOldChat(services), TIDYING_INTERVAL_MS)]);

  async function asMember(request: FastifyRequest, room: string) {
    const { id } = await requirePlayer(db, request);
    const snapshot = await rooms.get(room).refresh();
    if (!memberOf(snapshot.state, id)) throw new ApiError('not-a-member');
    return { player: id, ...snapshot };
  }

  app.get(
    '/api/rooms/:id/chat',
    { schema: { ...inChat, summary: 'The latest messages that the caller may read.', response: { 200: chatSchema } } },
    async (request) => {
      const { player, state, chat } = await asMember(request, request.params.id);
      return { messages: chatFor(player, state, chat) };
    },
  );

  app.post(
    '/api/rooms/:id/chat',
    {
      schema: {
        ...inChat,
        summary: 'Write to the room.',
        body: newChatMessageSchema,
        response: { 201: chatMessageSchema },
      },
    },
    async (request, reply) => {
      const { player, state } = await asMember(request, request.params.id);
      const message = await say(services, state, player, { key: newId(), ...request.body });
      rooms.nudge(state.id);
      return reply.code(201).send(message);
    },
  );

  app.delete(
    '/api/rooms/:id/chat/:message',
    {
      schema: { ...ofMessage, summary: 'Erase a message (its author or the host).', response: noContent },
    },
    async (request, reply) => {
      const { id: by } = await requirePlayer(db, request);
      const room = rooms.get(request.params.id);
      const { state } = await room.refresh();
      const row = await findMessage(db, state.id, request.params.message);
      if (!row) throw noSuch('message');
      if (row.player_id !== by && state.host !== by) throw new ApiError('not-host');
      if (row.text !== null) {
        await erase(db, row);
        // The event records who did it, and tells a node that misses the nudge.
        await room.submit(null, [() => [{ type: 'erased', message: row.number, by }]]);
      }
      return reply.code(204).send();
    },
  );

  app.post(
    '/api/rooms/:id/chat/:message/reports',
    {
      schema: {
        ...ofMessage,
        summary: 'Show a message to the moderators.',
        body: newChatReportSchema.nullish(),
        response: noContent,
      },
    },
    async (request, reply) => {
      const { player, state, chat } = await asMember(request, request.params.id);
      // Muting someone and reporting them may come in either order.
      const readable = chatFor(player, { ...state, mutes: {} }, chat);
      const reason = request.body?.reason ?? '';
      await report(services, { room: state.id, reporter: player, reason, message: request.params.message, readable });
      return reply.code(204).send();
    },
  );
};
