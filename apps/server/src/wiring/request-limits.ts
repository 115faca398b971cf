import fastifyRateLimit from '@fastify/rate-limit';
import { invitationSchema } from '@ninelives/events';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { OpenLobbies } from '../matches/open-lobbies.ts';
import { ApiError } from '../platform/api-error.ts';
import type { Routes } from '../platform/http/routes.ts';
import { addressOf } from '../platform/limits/address.ts';
import {
  ACCOUNTS_PER_ADDRESS,
  LIMIT_MESSAGES,
  type Limit,
  MATCHES_PER_ADDRESS,
  REMEMBERED_ADDRESSES,
  REQUESTS_PER_ADDRESS,
} from '../platform/limits/limits.ts';

/** A balancer must see a node's health however busy its own address has been. */
const PROBES = ['/healthz', '/readyz'];

const routeOf = ({ method, routeOptions }: FastifyRequest) => `${method} ${routeOptions.url}`;

/** The limits on what one address may ask for over HTTP. */
export const requestLimits: Routes = async (app, { db, settings, signals }) => {
  if (!settings.rateLimits) return;
  await app.register(fastifyRateLimit, { global: false, keyGenerator: addressOf, cache: REMEMBERED_ADDRESSES });

  function refuse(limit: Limit): never {
    signals.emit('limited', limit);
    throw new ApiError('rate-limited', LIMIT_MESSAGES[limit]);
  }

  function rate(limit: Limit, allowance: { max: number; timeWindow: number }) {
    const options = { ...allowance, cache: REMEMBERED_ADDRESSES };
    const count = app.createRateLimit(options);
    return async (request: FastifyRequest, reply: FastifyReply) => {
      const counted = await count(request);
      if (counted.isAllowed || !counted.isExceeded) return;
      reply.header('retry-after', counted.ttlInSeconds);
      refuse(limit);
    };
  }

  const countRequest = rate('requests', REQUESTS_PER_ADDRESS);
  const countAccount = rate('accounts', ACCOUNTS_PER_ADDRESS);
  const countMatch = rate('matches', MATCHES_PER_ADDRESS);
  const lobbies = new OpenLobbies(db);
  const claims = new WeakMap<FastifyRequest, (id: string | null) => void>();

  app.addHook('onRequest', async (request, reply) => {
    if (!PROBES.includes(request.url)) await countRequest(request, reply);
  });

  // These come after validation, so that a mistyped name uses up nothing.
  app.addHook('preHandler', async (request, reply) => {
    const route = routeOf(request);
    if (route === 'POST /api/players') await countAccount(request, reply);
    if (route !== 'POST /api/matches' && route !== 'POST /api/matches/:id/rematch') return;
    await countMatch(request, reply);
    claims.set(request, (await lobbies.claim(addressOf(request))) ?? refuse('lobbies'));
  });

  app.addHook('preSerialization', async (request, _reply, answer) => {
    claims.get(request)?.(invitationSchema.safeParse(answer).data?.id ?? null);
  });
};
