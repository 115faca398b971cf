import fastifyWebsocket from '@fastify/websocket';
import type { Routes } from '../../platform/http/routes.ts';
import { CLOSE_TIMEOUT_MS, MAX_FRAME_BYTES } from '../../platform/limits/limits.ts';
import { socketRoute } from '../../players/conversation.ts';
import type { MatchServices } from '../services.ts';
import { Session } from './session.ts';

export const socketRoutes: Routes<MatchServices> = async (app, services) => {
  const options = { maxPayload: MAX_FRAME_BYTES, closeTimeout: CLOSE_TIMEOUT_MS };
  await app.register(fastifyWebsocket, {
    options,
    // `ws` has already begun to close with the fitting code, and a client's fault is not worth a line in the log.
    errorHandler: () => {},
    // Sockets are closed by `draining`, once their moves are answered.
    preClose: async () => {},
  });

  app.get<{ Params: { id: string } }>('/api/matches/:id/ws', socketRoute, (socket, request) =>
    new Session(services, socket, request).listen(),
  );
};
