import { startServerProcess } from '../../apps/server/test/server-process.ts';
import { startDatabaseProxy } from '../../apps/server/test/services/database-proxy.ts';
import { freePort } from '../../apps/server/test/services/local.ts';
import { startLocalNats } from '../../apps/server/test/services/nats.ts';
import { startLocalPostgres } from '../../apps/server/test/services/postgres.ts';
import { createStorage } from '../../apps/server/test/storage.ts';

const NODES = 3;
const SKEWED_DATE = new URL('skewed-date.mjs', import.meta.url).href;

/** A real `ninelives serve` that keeps its address through restarts. */
async function startNode(env, cleanUps) {
  const settings = { ...env, PORT: String(await freePort()) };
  const lives = [];
  const node = {
    url: `http://127.0.0.1:${settings.PORT}`,
    get process() {
      return lives.at(-1);
    },
    output: () => lives.map((life) => life.output()).join(''),
    start: async () => lives.push(await startServerProcess(settings, { nodeFlags: ['--import', SKEWED_DATE] })),
  };
  cleanUps.push(() => node.process?.kill());
  await node.start();
  return node;
}

/** Three nodes that start together, on a Postgres and a NATS of their own. How to stop each goes in `cleanUps`. */
export async function startCluster(cleanUps) {
  const own = (service) => {
    if (!service) throw new Error('This needs programs that it can kill: apt-get install postgresql nats-server');
    cleanUps.push(service.stop);
    return service;
  };
  const postgres = own(await startLocalPostgres());
  const nats = own(await startLocalNats());
  const proxy = own(await startDatabaseProxy(postgres.url));
  const env = { DATABASE_URL: proxy.url, NATS_URL: nats.url };
  const starting = Array.from({ length: NODES }, () => startNode(env, cleanUps));
  await Promise.allSettled(starting);
  return { postgres, nats, proxy, nodes: await Promise.all(starting) };
}

export async function startEmbedded(cleanUps) {
  const storage = await createStorage();
  cleanUps.push(storage.remove);
  return { nodes: [await startNode(storage.env, cleanUps)] };
}
