import { personalDataSchema } from '@ninelives/events';
import { ApiError } from '../platform/api-error.ts';
import { noContent, type Routes, signedIn } from '../platform/http/routes.ts';
import { Allowance } from '../platform/limits/allowance.ts';
import { DOWNLOADS_PER_PLAYER, LIMIT_MESSAGES } from '../platform/limits/limits.ts';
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
      const waitSeconds = settings.rateLimits ? downloads.spend(id) : 0;
      if (waitSeconds > 0) {
        signals.emit('limited', 'downloads');
        reply.header('retry-after', waitSeconds);
        throw new ApiError('rate-limited', LIMIT_MESSAGES.downloads);
      }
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
