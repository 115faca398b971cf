import fastifyWebsocket from '@fastify/websocket';
import { HEARTBEAT_MS, idSchema } from '@ninelives/events';
import type { FastifyRequest } from 'fastify';
import { ApiError } from '../../platform/api-error.ts';
import { Connection } from '../../platform/http/connection.ts';
import type { Routes } from '../../platform/http/routes.ts';
import { addressOf } from '../../platform/limits/address.ts';
import { CLOSE_TIMEOUT_MS, HELLO_TIMEOUT_MS, MAX_FRAME_BYTES, PING_INTERVAL_MS } from '../../platform/limits/limits.ts';
import type { MatchServices } from '../services.ts';
import { Session } from './session.ts';

async function requireUpgrade({ ws }: Pick<FastifyRequest, 'ws'>): Promise<void> {
  if (!ws) throw new ApiError('not-found', 'This address is a WebSocket. A proxy must pass the Upgrade header on.');
}

export const socketRoutes: Routes<MatchServices> = async (app, services) => {
  const { sessions, signals } = services;

  const options = { maxPayload: MAX_FRAME_BYTES, closeTimeout: CLOSE_TIMEOUT_MS };
  await app.register(fastifyWebsocket, {
    options,
    // `ws` has already begun to close with the fitting code, and a client's fault is not worth a line in the log.
    errorHandler: () => {},
    // Sockets are closed by `draining`, once their moves are answered.
    preClose: async () => {},
  });

  const route = { websocket: true, preHandler: requireUpgrade } as const;
  app.get<{ Params: { id: string } }>('/api/matches/:id/ws', route, (socket, request) => {
    const connection = new Connection(socket, request.socket, signals);
    const { id } = request.params;
    if (!idSchema.safeParse(id).success) return connection.close('not-found');

    // Frames that arrive before there is a listener are lost, so nothing is awaited here.
    const session = new Session(services, connection, id);
    sessions.add(session);
    socket.on('message', (data, isBinary) => void session.receive(isBinary ? '' : String(data)));
    socket.on('ping', () => session.countFrame());
    socket.on('pong', () => session.countFrame());

    let age = 0;
    const pulse = setInterval(() => {
      age += HEARTBEAT_MS;
      if (age >= HELLO_TIMEOUT_MS && !session.hasSaidHello) connection.close('no-hello');
      if (age % PING_INTERVAL_MS === 0) connection.probe();
      session.heartbeat();
    }, HEARTBEAT_MS);

    socket.on('close', () => {
      clearInterval(pulse);
      sessions.delete(session);
      session.end();
    });
    session.claim('address-sockets', addressOf(request));
  });
};
