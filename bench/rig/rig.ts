import { rmSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { build } from 'esbuild';
import { BUILT_CLI, startServerProcess } from '../../apps/server/test/server-process.ts';
import { startLocalNats } from '../../apps/server/test/services/nats.ts';
import { createDatabase, startLocalPostgres } from '../../apps/server/test/services/postgres.ts';
import { unpackServer } from '../../test/releases/kept-build.ts';
import { startWorker, type Worker } from './workers.ts';

/** Bundled as the product is, since running TypeScript directly would slow some systems more than others. */
async function bundle(entry: string): Promise<string> {
  const outfile = resolve(entry.startsWith('peers/') ? 'bench/peers' : 'bench', 'dist', `${basename(entry, '.ts')}.js`);
  const alias = Object.fromEntries(
    ['events', 'engine'].map((name) => [`@ninelives/${name}`, `./packages/${name}/src`]),
  );
  await build({
    entryPoints: [`bench/${entry}`],
    outfile,
    alias,
    bundle: true,
    packages: 'external',
    format: 'esm',
    platform: 'node',
  });
  return outfile;
}

export interface Server {
  url: string;
  pid: number;
  databaseUrl: string;
  stop(): Promise<unknown>;
}

export interface ServerOptions {
  /** A peer's source, or a release that the tests keep. With neither, the server is this build of Nine Lives. */
  entry?: string;
  release?: string;
  env?: NodeJS.ProcessEnv;
}

export interface Rig {
  postgresPid: number;
  natsPid: number;
  /** Starts a server on an empty database of its own. */
  server(options?: ServerOptions): Promise<Server>;
  worker<Job extends object, Result>(entry: string): Promise<Worker<Job, Result>>;
}

/** Runs a scenario on a fresh local Postgres, with fsync on, and NATS. Whatever it starts is stopped afterwards. */
export async function withRig(scenario: (rig: Rig) => Promise<void>): Promise<void> {
  const [postgres, nats] = await Promise.all([startLocalPostgres({ fsync: true }), startLocalNats()]);
  const stops: (() => unknown)[] = [() => postgres?.stop(), () => nats?.stop()];
  try {
    if (!postgres || !nats) throw new Error('The benchmark needs `apt-get install postgresql nats-server`.');
    await scenario({
      postgresPid: postgres.pid() ?? 0,
      natsPid: nats.pid() ?? 0,
      async server({ entry, release, env } = {}) {
        const { url: databaseUrl } = await createDatabase(postgres.url);
        const kept = release && unpackServer(release);
        if (kept) stops.push(() => rmSync(kept, { recursive: true }));
        // With BENCH_PROFILE set to a folder, our server leaves a CPU profile there.
        const profile = entry || kept ? undefined : process.env.BENCH_PROFILE;
        const server = await startServerProcess(
          { NODE_ENV: 'production', DATABASE_URL: databaseUrl, NATS_URL: nats.url, ...env },
          {
            cli: entry ? await bundle(entry) : kept ? join(kept, 'cli.js') : BUILT_CLI,
            nodeFlags: profile ? ['--cpu-prof', `--cpu-prof-dir=${profile}`] : [],
          },
        );
        const stop = profile ? server.stop : server.kill;
        stops.push(stop);
        return { url: server.url, pid: server.child.pid ?? 0, databaseUrl, stop };
      },
      async worker<Job extends object, Result>(entry: string) {
        const worker = startWorker<Job, Result>(await bundle(entry));
        stops.push(worker.stop);
        return worker;
      },
    });
  } finally {
    for (const stop of stops.reverse()) await stop();
  }
}
