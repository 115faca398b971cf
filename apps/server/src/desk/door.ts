import type { FastifyRequest } from 'fastify';
import { isAdminToken } from '../disputes/admin.ts';
import type { MatchServices } from '../matches/services.ts';
import { ApiError } from '../platform/api-error.ts';
import { type Routes, routeOf } from '../platform/http/routes.ts';
import { findByToken } from '../players/accounts.ts';
import { bearerToken } from '../players/authentication.ts';

/** The ways in, the address that an invitation is made with, and what a balancer asks. A route that is not named here is closed. */
const DOOR = ['/api/status', '/api/site', '/api/door', '/api/session', '/api/recovery', '/healthz', '/readyz'];

/** The app's own files and the reference, which hold nothing that is stored. */
const STATIC = /^\/(\*$|api\/(docs|openapi\.json|schemas\/))/;

/** These end the token that they are sent, and check it themselves, so that a repeat gets the answer that was lost. */
const REPEATED_WITH_A_DEAD_TOKEN = ['POST /api/me/token', 'DELETE /api/me'];

/** A socket is let through, since its token comes in its hello. An address with no route gets the app's bare page. */
const isOpen = ({ ws, routeOptions: { url } }: FastifyRequest) =>
  url === undefined || DOOR.includes(url) || STATIC.test(url) || (ws && url.endsWith('/ws'));

/** While the server is by invitation only, keeps out whoever has no account. */
export const doorkeeping: Routes<MatchServices> = async (app, services) => {
  const { db, sessions, signals, switches } = services;

  app.addHook('onRequest', async (request) => {
    if (!switches.status.inviteOnly || isOpen(request)) return;
    const token = bearerToken(request);
    // A member must not make accounts for others, either.
    if (token === undefined || request.routeOptions.url === '/api/players') throw new ApiError('invite-only');
    if (REPEATED_WITH_A_DEAD_TOKEN.includes(routeOf(request))) return;
    // Not `findCaller`: the body has yet to arrive, and the route must notice a token that is revoked meanwhile.
    if (!(await findByToken(db, token)) && !(await isAdminToken(services, token))) throw new ApiError('bad-token');
  });

  // A shared cache must not pass a member's answer on to a stranger.
  app.addHook('onSend', (request, reply, payload, done) => {
    if (switches.status.inviteOnly && !isOpen(request)) reply.header('cache-control', 'no-store');
    done(null, payload);
  });

  signals.on('switched', ({ inviteOnly }) => {
    if (!inviteOnly) return;
    for (const session of sessions) if (session.isStranger) session.connection.close('bad-token');
  });
};
