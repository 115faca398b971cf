import { afterAll, beforeAll } from 'vitest';
import { startServerProcess } from '../../server/test/server-process.ts';
import { createStorage } from '../../server/test/storage.ts';
import { LAN_HOST } from './chromium.ts';

/**
 * Gives a suite the built server on empty storage. Once the suite runs, the object has `url`, and `lanUrl`: the same
 * server under a name that only the tests' Chromium resolves, and treats as it treats plain http on a LAN.
 */
export function useSite(env = {}) {
  const site = {};
  beforeAll(async () => {
    site.storage = await createStorage(null);
    site.server = await startServerProcess({ ...site.storage.env, ...env });
    site.url = site.server.url;
    site.lanUrl = `http://${LAN_HOST}:${new URL(site.url).port}`;
  });
  afterAll(async () => {
    await site.server?.stop();
    await site.storage?.remove();
  });
  return site;
}
