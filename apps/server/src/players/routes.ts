import { accountSchema, namingSchema, playerSchema, tokenReplacementSchema } from '@ninelives/events';
import { Chore, runWhileOpen } from '../platform/chore.ts';
import { type Routes, signedIn } from '../platform/http/routes.ts';
import { createAccount, renameAccount } from './accounts.ts';
import { requirePlayer, requireToken } from './authentication.ts';
import { closeReplacedSockets, type PlayerNeeds, replaceToken, TOKEN_REPLACED } from './tokens.ts';

const tags = ['players'];

export const playerRoutes: Routes<PlayerNeeds> = async (app, services) => {
  const { db, clock, bus, log } = services;
  const closingSockets = new Chore('replaced tokens', log, () => closeReplacedSockets(services));
  runWhileOpen(app, [closingSockets]);
  const unsubscribe = bus.subscribe(TOKEN_REPLACED, () => void closingSockets.run());
  app.addHook('onClose', async () => unsubscribe());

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

  app.patch(
    '/api/me',
    {
      schema: {
        ...signedIn,
        tags,
        summary: 'Change your name. Rooms and lobbies follow, and matches that have been dealt keep the old one.',
        body: namingSchema,
        response: { 200: playerSchema },
      },
    },
    async (request) => {
      const { id } = await requirePlayer(db, request);
      const player = await renameAccount(db, id, request.body.name);
      await Promise.all(services.onRename.map((follow) => follow(player)));
      return player;
    },
  );

  app.post(
    '/api/me/token',
    {
      schema: {
        ...signedIn,
        tags,
        summary: 'Replace every token of yours with a new one, and close their sockets. With a key it may be repeated.',
        body: tokenReplacementSchema.nullish(),
        response: { 200: accountSchema },
      },
    },
    async (request) => {
      const account = await replaceToken(services, requireToken(request), request.body ?? {});
      await closingSockets.run();
      return account;
    },
  );
};
