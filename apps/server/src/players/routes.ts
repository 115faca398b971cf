import { accountSchema, namingSchema, playerSchema } from '@ninelives/events';
import { type Routes, signedIn } from '../http/routes.ts';
import { createAccount } from './accounts.ts';
import { requirePlayer } from './authentication.ts';

const tags = ['players'];

export const playerRoutes: Routes = async (app, { db, clock }) => {
  app.post(
    '/api/players',
    { schema: { tags, summary: 'Make a guest account.', body: namingSchema, response: { 201: accountSchema } } },
    async (request, reply) => reply.code(201).send(await createAccount(db, request.body.name, clock.now())),
  );

  app.get(
    '/api/me',
    { schema: { ...signedIn, tags, summary: 'The owner of the token.', response: { 200: playerSchema } } },
    (request) => requirePlayer(db, request),
  );
};
