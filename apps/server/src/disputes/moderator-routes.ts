import { moderatorListSchema } from '@ninelives/events';
import { noSuch } from '../platform/api-error.ts';
import { idParams, noContent, type Routes, signedIn } from '../platform/http/routes.ts';
import { findById } from '../players/accounts.ts';
import { requireAdmin } from './admin.ts';

const asAdmin = { ...signedIn, tags: ['disputes'] };
const ofPlayer = { ...asAdmin, params: idParams, response: noContent };

export const moderatorRoutes: Routes = async (app, services) => {
  const { db } = services;

  app.get(
    '/api/moderators',
    { schema: { ...asAdmin, summary: 'List the moderators (admin token).', response: { 200: moderatorListSchema } } },
    async (request) => {
      await requireAdmin(services, request);
      const moderators = db.selectFrom('moderators').innerJoin('players', 'id', 'player_id');
      return { moderators: await moderators.select(['id', 'name']).orderBy('name').execute() };
    },
  );

  app.put(
    '/api/moderators/:id',
    { schema: { ...ofPlayer, summary: 'Make a player a moderator (admin token).' } },
    async (request, reply) => {
      await requireAdmin(services, request);
      const player = await findById(db, request.params.id);
      if (!player) throw noSuch('player');
      await db
        .insertInto('moderators')
        .values({ player_id: player.id })
        .onConflict((conflict) => conflict.doNothing())
        .execute();
      return reply.code(204).send();
    },
  );

  app.delete(
    '/api/moderators/:id',
    { schema: { ...ofPlayer, summary: 'Unmake a moderator (admin token). Their rulings stand.' } },
    async (request, reply) => {
      await requireAdmin(services, request);
      await db.deleteFrom('moderators').where('player_id', '=', request.params.id).execute();
      return reply.code(204).send();
    },
  );
};
