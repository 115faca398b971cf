import { EDITIONS } from '@ninelives/engine';
import { editionListSchema, serverKeySchema, siteSchema } from '@ninelives/events';
import { sql } from 'kysely';
import * as z from 'zod';
import { sharedUrl } from '../node/address.ts';
import { ApiError } from './errors.ts';
import type { Routes } from './routes.ts';

const described = <Schema extends z.ZodType>(summary: string, schema: Schema) => ({
  schema: { tags: ['server'], summary, response: { 200: schema } },
});

const okSchema = z.object({ status: z.literal('ok') });
const OK = { status: 'ok' } as const;

export const serverRoutes: Routes = async (app, { db, settings, signer }) => {
  app.get('/api/editions', described('The decks and flags of each edition.', editionListSchema), async () => ({
    editions: Object.values(EDITIONS),
  }));

  app.get('/api/key', described('The key that signs seals and receipts.', serverKeySchema), async () => ({
    key: signer.key,
  }));

  app.get('/api/site', described('The address to share with other players.', siteSchema), async ({ socket }) => ({
    url: sharedUrl(settings, socket.localPort ?? settings.port),
  }));

  app.get('/healthz', described('Whether the process is alive.', okSchema), async () => OK);

  app.get('/readyz', described('Whether the database answers; 503 if it does not.', okSchema), async () => {
    await sql`select 1`.execute(db).catch(() => Promise.reject(new ApiError('unavailable')));
    return OK;
  });
};
