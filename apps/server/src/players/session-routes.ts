// The cookie keeps a browser's token for when its storage has been cleared, and these routes alone read it.
// No other route and no socket takes it for a token, so another site has nothing to borrow.
import fastifyCookie from '@fastify/cookie';
import { SESSION_HEADER, sessionSchema } from '@ninelives/events';
import type { FastifyRequest } from 'fastify';
import { ApiError } from '../platform/api-error.ts';
import { noContent, type Routes, signedIn } from '../platform/http/routes.ts';
import { findByToken } from './accounts.ts';
import { requirePlayer, requireToken } from './authentication.ts';

const PATH = '/api/session';
/** The most that browsers allow. The app renews it on every visit. */
const LIFETIME_SECONDS = 400 * 24 * 3600;

const tags = ['players'];

/** A page of another origin cannot send this header, since CORS never allows it. */
async function requireOwnPage({ headers }: FastifyRequest): Promise<void> {
  const site = headers['sec-fetch-site'] ?? 'same-origin';
  if (headers[SESSION_HEADER] === undefined || site !== 'same-origin') throw new ApiError('cross-site');
}

export const sessionRoutes: Routes = async (outer, { db, settings, signer }) => {
  // A browser shares cookies among the ports of a host, so each server has a name of its own.
  const ownName = `ninelives-${signer.key.slice(0, 8)}`;

  function cookieFor({ protocol }: FastifyRequest) {
    const secure = protocol === 'https' || (settings.publicUrl?.startsWith('https:') ?? false);
    // The prefix keeps a neighbouring subdomain from planting an account. It needs https, and the whole site as its path.
    const [name, path] = secure ? [`__Host-${ownName}`, '/'] : [ownName, PATH];
    return { name, options: { path, secure, httpOnly: true, sameSite: 'strict', maxAge: LIFETIME_SECONDS } as const };
  }

  await outer.register(async (app) => {
    await app.register(fastifyCookie);
    app.addHook('onRequest', requireOwnPage);

    app.get(
      PATH,
      { schema: { tags, summary: "The account in this browser's cookie.", response: { 200: sessionSchema } } },
      async (request) => {
        const token = request.cookies[cookieFor(request).name];
        const player = token && (await findByToken(db, token));
        return { account: player ? { ...player, token } : null };
      },
    );

    app.put(
      PATH,
      { schema: { ...signedIn, tags, summary: "Keep your token in this browser's cookie.", response: noContent } },
      async (request, reply) => {
        await requirePlayer(db, request);
        const { name, options } = cookieFor(request);
        return reply.setCookie(name, requireToken(request), options).code(204).send();
      },
    );

    app.delete(
      PATH,
      { schema: { tags, summary: "Drop this browser's cookie.", response: noContent } },
      async (request, reply) => {
        const { name, options } = cookieFor(request);
        return reply.clearCookie(name, options).code(204).send();
      },
    );
  });
};
