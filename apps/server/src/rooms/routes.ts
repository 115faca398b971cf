import { MAX_NAME_LENGTH, newRoomSchema, roomCommandSchema, roomListSchema, roomSchema } from '@ninelives/events';
import * as z from 'zod';
import { ApiError } from '../platform/api-error.ts';
import { Chore, runWhileOpen } from '../platform/chore.ts';
import { idParams, maybeSignedIn, type Routes, signedIn } from '../platform/http/routes.ts';
import { addressOf } from '../platform/limits/address.ts';
import { Allowance, refuseIfSpent } from '../platform/limits/counters.ts';
import { WRONG_CODES_PER_ADDRESS } from '../platform/limits/limits.ts';
import { callerId, requirePlayer } from '../players/authentication.ts';
import { socketRoute } from '../players/conversation.ts';
import { findByCode } from './codes.ts';
import { following } from './decide.ts';
import { findRoomsOf, listOpenRooms } from './listing.ts';
import { viewFor } from './live-room.ts';
import type { RoomServices } from './services.ts';
import { RoomSession } from './session.ts';

const tags = ['rooms'];
/** Others learn the new name when the player next sends them a command. */
const ROOMS_TOLD_OF_RENAME = 20;

export const roomRoutes: Routes<RoomServices> = async (app, services) => {
  const { db, log, rooms, settings, signals } = services;
  const wrongCodes = new Allowance(WRONG_CODES_PER_ADDRESS);

  runWhileOpen(app, [new Chore('rooms', log, () => rooms.review())]);
  signals.on('appended', (_game, events, { room }) => {
    if (room !== null && events.at(-1)?.type === 'sealed') rooms.nudge(room);
  });
  services.onRename.push(async (player) => {
    for (const { id } of await findRoomsOf(db, [player.id], ROOMS_TOLD_OF_RENAME)) {
      await rooms.get(id).submit(null, [following(player)]);
    }
  });

  app.get<{ Params: { id: string } }>('/api/rooms/:id/ws', socketRoute, (socket, request) =>
    new RoomSession(services, socket, request).listen(),
  );

  app.post(
    '/api/rooms',
    {
      schema: {
        ...signedIn,
        tags,
        summary: 'Make a room. The caller is its host and first member.',
        body: newRoomSchema,
        response: { 201: roomSchema },
      },
    },
    async (request, reply) => {
      const host = await requirePlayer(db, request);
      return reply.code(201).send(viewFor(await rooms.create(host, request.body), host.id));
    },
  );

  app.get(
    '/api/rooms',
    {
      schema: {
        tags,
        summary: 'Public rooms that are not locked, and that someone is in.',
        response: { 200: roomListSchema },
      },
    },
    async () => ({ rooms: await listOpenRooms(services) }),
  );

  app.get(
    '/api/rooms/:id',
    {
      schema: {
        ...maybeSignedIn,
        tags,
        params: idParams,
        summary: 'The room as the caller sees it.',
        response: { 200: roomSchema },
      },
    },
    async (request) => {
      const caller = await callerId(db, request);
      return viewFor(await rooms.get(request.params.id).refresh(), caller);
    },
  );

  app.post(
    '/api/rooms/:id/commands',
    {
      schema: {
        ...signedIn,
        tags,
        params: idParams,
        summary: 'Enter, get ready, start, and all else that changes a room. Any command may be sent twice.',
        body: roomCommandSchema,
        response: { 200: roomSchema },
      },
    },
    async (request) => {
      const player = await requirePlayer(db, request);
      return viewFor(await rooms.obey(request.params.id, player, request.body), player.id);
    },
  );

  app.get(
    '/api/room-codes/:code',
    {
      schema: {
        tags,
        summary: "The id of the room with this code. An address's wrong guesses are limited.",
        params: z.object({ code: z.string().max(MAX_NAME_LENGTH) }),
        response: { 200: idParams },
      },
    },
    async (request, reply) => {
      // Every guess is paid for first and a right one refunded, so that sending many at once gains nothing.
      const spend = (cost: number) => (settings.rateLimits ? wrongCodes.spend(addressOf(request), cost) : 0);
      refuseIfSpent(signals, 'codes', reply, spend(1));
      const id = await findByCode(db, request.params.code);
      if (id === undefined) throw new ApiError('not-found', 'No room has that code.');
      spend(-1);
      return { id };
    },
  );
};
