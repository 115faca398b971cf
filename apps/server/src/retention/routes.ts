import { personalDataSchema } from '@ninelives/events';
import { noContent, type Routes, signedIn } from '../platform/http/routes.ts';
import { Allowance, refuseIfSpent } from '../platform/limits/counters.ts';
import { DOWNLOADS_PER_PLAYER } from '../platform/limits/limits.ts';
import { requirePlayer, requireToken } from '../players/authentication.ts';
import type { RoomServices } from '../rooms/services.ts';
import { gatherData } from './download.ts';
import { eraseAccount } from './erasure.ts';

const ofCaller = { ...signedIn, tags: ['players'] };

export const retentionRoutes: Routes<RoomServices> = async (app, services) => {
  const { db, settings, signals } = services;
  const downloads = new Allowance(DOWNLOADS_PER_PLAYER);

  app.get(
    '/api/me/data',
    { schema: { ...ofCaller, summary: 'All that the server holds of you.', response: { 200: personalDataSchema } } },
    async (request, reply) => {
      const { id } = await requirePlayer(db, request);
      refuseIfSpent(signals, 'downloads', reply, settings.rateLimits ? downloads.spend(id) : 0);
      return gatherData(services, id);
    },
  );

  app.delete(
    '/api/me',
    { schema: { ...ofCaller, summary: 'Erase your account for good. It may be repeated.', response: noContent } },
    async (request, reply) => {
      await eraseAccount(services, requireToken(request));
      return reply.code(204).send();
    },
  );
};
