import { EDITIONS } from '@ninelives/engine';
import { editionListSchema, serverKeySchema, siteSchema } from '@ninelives/events';
import type * as z from 'zod';
import { sharedUrl } from '../platform/address.ts';
import type { Routes } from '../platform/http/routes.ts';

const described = <Schema extends z.ZodType>(summary: string, schema: Schema) => ({
  schema: { tags: ['server'], summary, response: { 200: schema } },
});

export const serverRoutes: Routes = async (app, { settings, signer }) => {
  app.get('/api/editions', described('The decks and flags of each edition.', editionListSchema), async () => ({
    editions: Object.values(EDITIONS),
  }));

  app.get('/api/key', described('The key that signs seals and receipts.', serverKeySchema), async () => ({
    key: signer.key,
  }));

  app.get('/api/site', described('The address to share with other players.', siteSchema), async ({ socket }) => ({
    url: sharedUrl(settings, socket.localPort ?? settings.port),
  }));
};
