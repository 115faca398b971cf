import { accountSchema, issuedCodeSchema, recoveringSchema, recoveryStatusSchema } from '@ninelives/events';
import type { FastifyRequest } from 'fastify';
import { ApiError, noSuch } from '../platform/api-error.ts';
import { idParams, type Routes, signedIn } from '../platform/http/routes.ts';
import { addressOf } from '../platform/limits/address.ts';
import { refuseIfSpent } from '../platform/limits/counters.ts';
import type { Platform } from '../platform/platform.ts';
import { findById, findByToken } from './accounts.ts';
import { requirePlayer, requireToken } from './authentication.ts';
import { payForGuess, refundGuess } from './guesses.ts';
import { makeRecoveryCode, readRecovery, recover } from './recovery.ts';

const tags = ['players'];

export const recoveryRoutes =
  (requireAdmin: (node: Platform, request: FastifyRequest) => Promise<void>): Routes =>
  async (app, services) => {
    const { db, settings, signals } = services;

    app.get(
      '/api/me/recovery',
      {
        schema: {
          ...signedIn,
          tags,
          summary: 'Whether you have a recovery code, and since when.',
          response: { 200: recoveryStatusSchema },
        },
      },
      async (request) => ({ recovery: await readRecovery(db, (await requirePlayer(db, request)).id) }),
    );

    app.post(
      '/api/me/recovery',
      {
        schema: {
          ...signedIn,
          tags,
          summary: 'Make a recovery code. Any earlier one stops working.',
          response: { 201: issuedCodeSchema },
        },
      },
      async (request, reply) => {
        const token = requireToken(request);
        const issued = await makeRecoveryCode(services, (db) => findByToken(db, token), { byAdmin: false });
        if (!issued) throw new ApiError('bad-token');
        return reply.code(201).send(issued);
      },
    );

    app.post(
      '/api/players/:id/recovery',
      {
        schema: {
          ...signedIn,
          tags,
          summary: 'Make a recovery code for a player who has lost theirs (admin token).',
          params: idParams,
          response: { 201: issuedCodeSchema },
        },
      },
      async (request, reply) => {
        await requireAdmin(services, request);
        const issued = await makeRecoveryCode(services, (db) => findById(db, request.params.id), { byAdmin: true });
        if (!issued) throw noSuch('player');
        return reply.code(201).send(issued);
      },
    );

    app.post(
      '/api/recovery',
      {
        schema: {
          tags,
          summary: "Sign in by a recovery code. An address's wrong guesses are limited.",
          body: recoveringSchema,
          response: { 200: accountSchema },
        },
      },
      async (request, reply) => {
        if (!settings.rateLimits) return recover(services, request.body.code);
        refuseIfSpent(signals, 'recoveries', reply, await payForGuess(services, addressOf(request)));
        const account = await recover(services, request.body.code);
        await refundGuess(services, addressOf(request));
        return account;
      },
    );
  };
