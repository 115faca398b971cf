import { type ChildProcess, execFileSync, spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { chownSync, existsSync, mkdtempSync, readdirSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import pg from 'pg';
import { end, eventually, findProgram, freePort } from './local.ts';

// Debian keeps the server's programs off PATH.
const DEBIAN_HOME = '/usr/lib/postgresql';
const debianFolders = () =>
  (existsSync(DEBIAN_HOME) ? readdirSync(DEBIAN_HOME) : [])
    .sort((a, b) => Number(b) - Number(a))
    .map((v) => join(DEBIAN_HOME, v, 'bin'));

const findInitdb = () => findProgram('initdb', debianFolders());
export const hasLocalPostgres = () => findInitdb() !== undefined;

/** Postgres refuses to run as root. */
export function unprivileged() {
  if (process.getuid?.() !== 0) return {};
  const id = (flag: string) => Number(execFileSync('id', [flag, 'nobody']));
  return { uid: id('-u'), gid: id('-g') };
}

export async function query(url: string, text: string, values: unknown[] = []) {
  const client = new pg.Client(url);
  client.on('error', () => {});
  await client.connect();
  return (await client.query(text, values).finally(() => client.end())).rows;
}

/** A throwaway server from local binaries, or null if there are none. */
export async function startLocalPostgres({ fsync = false, more = [] as string[] } = {}) {
  const initdb = findInitdb();
  if (!initdb) return null;
  const folder = mkdtempSync(join(tmpdir(), 'ninelives-postgres-'));
  const user = unprivileged();
  if (user.uid) chownSync(folder, user.uid, user.gid);
  const options = { ...user, cwd: folder, stdio: 'ignore' } as const;
  execFileSync(initdb, ['-D', folder, '-U', 'postgres', '-A', 'trust', '-E', 'UTF8', '--no-locale', '-N'], options);

  const port = await freePort();
  const url = `postgres://postgres@127.0.0.1:${port}/postgres`;
  const settings = ['listen_addresses=127.0.0.1', 'unix_socket_directories=', 'max_connections=200', `fsync=${fsync}`];
  const flags = ['-D', folder, '-p', String(port), ...[...settings, ...more].flatMap((setting) => ['-c', setting])];
  let child: ChildProcess;
  const server = {
    url,
    port,
    folder,
    pid: () => child.pid,
    async start() {
      child = spawn(join(dirname(realpathSync(initdb)), 'postgres'), flags, options);
      await eventually(() => query(url, 'select 1'));
    },
    /** Stops with no checkpoint, so that the next start has to recover. */
    crash: () => end(child, 'SIGQUIT'),
    async stop() {
      await server.crash();
      rmSync(folder, { recursive: true, force: true });
    },
  };
  await server.start();
  return server;
}

/** An empty database of its own on the server at `serverUrl`. */
export async function createDatabase(serverUrl: string) {
  const name = `ninelives_test_${randomBytes(6).toString('hex')}`;
  await query(serverUrl, `create database ${name}`);
  const url = Object.assign(new URL(serverUrl), { pathname: name }).href;
  return { url, drop: () => query(serverUrl, `drop database ${name} with (force)`) };
}
