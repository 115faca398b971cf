import { afterAll, beforeAll, inject } from 'vitest';
import { startServerProcess } from '../../server/test/server-process.ts';
import { createStorage } from '../../server/test/storage.ts';
import { LAN_HOST } from './chromium.ts';

/** `lanUrl` is the same server under a name that the tests' Chromium treats as it treats plain http on a LAN. */
const addressesOf = (url) => ({ url, lanUrl: `http://${LAN_HOST}:${new URL(url).port}` });

/** The addresses of a server that other suites use too. It is for those that read no list and change no setting. */
export const useSharedSite = () => addressesOf(inject('sharedSite'));

/** Gives a suite the built server on empty storage. The object has its addresses once the suite runs. */
export function useSite(env = {}) {
  const site = {};
  beforeAll(async () => {
    site.storage = await createStorage(null);
    site.server = await startServerProcess({ ...site.storage.env, ...env });
    Object.assign(site, addressesOf(site.server.url));
  });
  afterAll(async () => {
    await site.server?.stop();
    await site.storage?.remove();
  });
  return site;
}
