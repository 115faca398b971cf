import {
  accountSchema,
  entrySchema,
  inviteSchema,
  namingSchema,
  newInviteSchema,
  overviewSchema,
  serverStatusSchema,
  statusChangeSchema,
} from '@ninelives/events';
import type { FastifyRequest } from 'fastify';
import { requireAdmin } from '../disputes/admin.ts';
import type { MatchServices } from '../matches/services.ts';
import { idParams, noContent, type Routes, signedIn } from '../platform/http/routes.ts';
import { createAccount } from '../players/accounts.ts';
import { overviewOf } from './figures.ts';
import { admit, makeInvite, withdrawInvite } from './invites.ts';

const tags = ['desk'];

export const deskRoutes: Routes<MatchServices> = async (app, services) => {
  const { db, clock, switches } = services;
  const forAdmin = <Schema>(summary: string, schema: Schema) => ({
    schema: { ...signedIn, tags, summary: `${summary} (admin token).`, ...schema },
    onRequest: (request: Pick<FastifyRequest, 'headers'>) => requireAdmin(services, request),
  });

  app.get(
    '/api/status',
    { schema: { tags, summary: 'What the operator has announced and set.', response: { 200: serverStatusSchema } } },
    async () => switches.status,
  );

  app.post(
    '/api/door',
    {
      schema: {
        tags,
        summary: 'Make an account with an invitation.',
        body: entrySchema,
        response: { 201: accountSchema },
      },
    },
    async ({ body }, reply) => reply.code(201).send(await admit(services, body.name, body.invite)),
  );

  app.get('/api/desk', forAdmin('The state of the whole server', { response: { 200: overviewSchema } }), () =>
    overviewOf(services),
  );

  app.patch(
    '/api/desk',
    forAdmin('Announce, stop new matches, or admit by invitation only', {
      body: statusChangeSchema,
      response: { 200: serverStatusSchema },
    }),
    async ({ body }) => {
      await switches.change(body);
      return switches.status;
    },
  );

  app.post(
    '/api/invites',
    forAdmin('Make an invitation to the server', { body: newInviteSchema.nullish(), response: { 201: inviteSchema } }),
    async ({ body }, reply) => reply.code(201).send(await makeInvite(services, body ?? {})),
  );

  app.delete(
    '/api/invites/:id',
    forAdmin('Withdraw an invitation', { params: idParams, response: noContent }),
    async ({ params }, reply) => {
      await withdrawInvite(services, params.id);
      return reply.code(204).send();
    },
  );

  app.post(
    '/api/moderators',
    forAdmin('Make a new account that is a moderator', { body: namingSchema, response: { 201: accountSchema } }),
    async ({ body }, reply) => {
      const account = await db.transaction().execute(async (transaction) => {
        const made = await createAccount(transaction, body.name, clock.now());
        await transaction.insertInto('moderators').values({ player_id: made.id }).execute();
        return made;
      });
      return reply.code(201).send(account);
    },
  );
};
