import { spawn } from 'node:child_process';
import { chmodSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { end, findProgram, freePort, untilListening } from './local.ts';
import { unprivileged } from './postgres.ts';

const findPgBouncer = () => findProgram('pgbouncer', ['/usr/sbin']);
export const hasPgBouncer = () => findPgBouncer() !== undefined;

/** PgBouncer in transaction mode, with so few connections that nodes must share them. */
export async function startPgBouncer(databaseUrl) {
  const target = new URL(databaseUrl);
  const port = await freePort();
  const folder = mkdtempSync(join(tmpdir(), 'ninelives-pgbouncer-'));
  chmodSync(folder, 0o755);
  const settings = join(folder, 'pgbouncer.ini');
  writeFileSync(
    settings,
    `[databases]
* = host=${target.hostname} port=${target.port} user=${target.username}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = ${port}
unix_socket_dir =
auth_type = any
pool_mode = transaction
default_pool_size = 3
`,
  );
  const child = spawn(findPgBouncer(), [settings], { ...unprivileged(), cwd: folder, stdio: 'ignore' });
  await untilListening(port);
  return {
    url: Object.assign(new URL(target), { port }).href,
    async stop() {
      await end(child, 'SIGKILL');
      rmSync(folder, { recursive: true });
    },
  };
}
