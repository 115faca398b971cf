import { existsSync } from 'node:fs';
import { sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import fastifyStatic from '@fastify/static';
import { ApiError } from '../api-error.ts';
import type { Routes } from './routes.ts';

/** Beside this code once it is bundled, or in the checkout's build while the source is being run. */
const findWebRoot = () =>
  ['web/', '../../../../../dist/web/'].map((path) => fileURLToPath(new URL(path, import.meta.url))).find(existsSync);

const isPage = (url: string) => !/^\/(api|assets)\b|^[^?]*\.\w+(\?|$)/.test(url);

export const webApp: Routes = async (app) => {
  const root = findWebRoot();
  if (root) {
    await app.register(fastifyStatic, {
      root,
      preCompressed: true,
      setHeaders(reply, path) {
        // An asset's name holds a hash of its content.
        const isAsset = path.startsWith(`${root}assets${sep}`);
        reply.header('cache-control', isAsset ? 'public, max-age=31536000, immutable' : 'no-cache');
      },
    });
  }

  // The app has its own router, and its own page for an address that it does not know.
  app.setNotFoundHandler((request, reply) => {
    if (root && ['GET', 'HEAD'].includes(request.method) && isPage(request.url)) return reply.sendFile('index.html');
    throw new ApiError('not-found');
  });
};
