import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import fastifyStatic from '@fastify/static';
import { ApiError } from '../api-error.ts';
import { withinMs } from '../deadline.ts';
import type { Platform } from '../platform.ts';
import { type PageDescriber, withPreview } from './link-preview.ts';
import type { Routes } from './routes.ts';

/** Beside this code once it is bundled, or in the checkout's build while the source is being run. */
const findWebRoot = () =>
  ['web/', '../../../../../dist/web/'].map((path) => fileURLToPath(new URL(path, import.meta.url))).find(existsSync);

const isPage = (url: string) => !/^\/(api|assets)\b|^[^?]*\.\w+(\?|$)/.test(url);

/** The app must load even while the database does not answer, and then does without a preview. */
const PREVIEW_WAIT_MS = 1000;

export const webApp =
  <Needs extends Platform>(describersFor: (needs: Needs) => PageDescriber[]): Routes<Needs> =>
  async (app, platform) => {
    const describers = describersFor(platform);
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
    app.setNotFoundHandler(async (request, reply) => {
      if (!root || !['GET', 'HEAD'].includes(request.method) || !isPage(request.url)) throw new ApiError('not-found');
      // Whoever asks for a page sends no token, so a closed server describes none.
      if (platform.switches.status.inviteOnly) return reply.sendFile('index.html');
      const described = Promise.all(describers.map((describe) => describe(request, reply).catch(() => null)));
      const preview = (await withinMs(PREVIEW_WAIT_MS, described)) && (await described).find(Boolean);
      if (!preview) return reply.sendFile('index.html');
      const page = await readFile(`${root}index.html`, 'utf8');
      return reply
        .type('text/html; charset=utf-8')
        .header('cache-control', 'no-cache')
        .send(withPreview(page, preview));
    });
  };
