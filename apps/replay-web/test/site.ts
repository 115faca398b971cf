import { afterAll, beforeAll, inject } from 'vitest';
import { LAN_HOST } from './chromium.ts';
import { startSite } from './start-site.ts';

/** `lanUrl` is the same server under a name that the tests' Chromium treats as it treats plain http on a LAN. */
const addressesOf = (url) => ({ url, lanUrl: `http://${LAN_HOST}:${new URL(url).port}` });

/** The addresses of a server that other suites use too. It is for those that read no list and change no setting. */
export const useSharedSite = () => addressesOf(inject('sharedSite'));

/** Gives a suite the built server on empty storage. The object has its addresses once the suite runs. */
export function useSite(env = {}) {
  const site = {};
  beforeAll(async () => {
    const started = await startSite(env);
    Object.assign(site, started, addressesOf(started.server.url));
  });
  afterAll(() => site.stop?.());
  return site;
}
