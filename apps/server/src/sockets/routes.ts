import fastifyWebsocket from '@fastify/websocket';
import { HEARTBEAT_MS, idSchema } from '@ninelives/events';
import type { Routes } from '../http/routes.ts';
import { Connection } from './connection.ts';
import { Session } from './session.ts';

const MAX_FRAME_BYTES = 4096;

export const socketRoutes: Routes = async (app, services) => {
  const { sessions } = services;

  await app.register(fastifyWebsocket, {
    options: { maxPayload: MAX_FRAME_BYTES },
    // `ws` has already begun to close with the fitting code, and a client's fault is not worth a line in the log.
    errorHandler: () => {},
    async preClose() {
      await services.matches.drain();
      for (const session of sessions) session.connection.close('restarting');
    },
  });

  app.get<{ Params: { id: string } }>('/api/matches/:id/ws', { websocket: true }, (socket, request) => {
    const connection = new Connection(socket, request.socket);
    const { id } = request.params;
    if (!idSchema.safeParse(id).success) return connection.close('not-found');

    // Frames that arrive before there is a listener are lost, so nothing is awaited here.
    const session = new Session(services, connection, id);
    const heartbeat = setInterval(() => session.heartbeat(), HEARTBEAT_MS);
    sessions.add(session);
    socket.on('message', (data, isBinary) => {
      if (connection.isOpen) void session.receive(isBinary ? '' : String(data));
    });
    socket.on('close', () => {
      clearInterval(heartbeat);
      sessions.delete(session);
      session.end();
    });
  });
};
