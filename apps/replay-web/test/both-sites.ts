import { afterAll, beforeAll } from 'vitest';
import { startServerProcess } from '../../server/test/server-process.ts';
import { startBalancer } from '../../server/test/services/balancer.ts';
import { createStorage } from '../../server/test/storage.ts';
import { describeOnBoth } from '../../server/test/suites.ts';
import { describeInBrowser } from './browser.ts';

/**
 * The same browser suite on one embedded node, and on two nodes behind a balancer. `define` gets `open` and the
 * site, which once the suite runs has `url`, `nodes` (their own addresses) and `storage`.
 */
export function describeOnBothSites(title, env, define) {
  describeOnBoth(title, (servers) => {
    const site = {};
    const running = [];
    beforeAll(async () => {
      site.storage = await createStorage(servers);
      for (let left = servers ? 2 : 1; left > 0; left--) {
        running.push(await startServerProcess({ ...site.storage.env, ...env }));
      }
      site.nodes = running.map(({ url }) => url);
      if (servers) running.unshift(await startBalancer(site.nodes));
      site.url = running[0].url;
    });
    afterAll(async () => {
      for (const server of running) await server.stop();
      await site.storage?.remove();
    });
    describeInBrowser(servers ? 'on two nodes' : 'on one node', (open) => define(open, site));
  });
}
