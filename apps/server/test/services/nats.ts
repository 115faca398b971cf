import { type ChildProcess, spawn } from 'node:child_process';
import { end, findProgram, freePort, untilListening } from './local.ts';

const findServer = () => findProgram('nats-server', ['/usr/sbin']);
export const hasLocalNats = () => findServer() !== undefined;

/** A throwaway server from a local binary, or null if there is none. */
export async function startLocalNats({ flags = [] as string[] } = {}) {
  const program = findServer();
  if (!program) return null;
  const port = await freePort();
  let child: ChildProcess;
  const server = {
    url: `nats://127.0.0.1:${port}`,
    port,
    pid: () => child.pid,
    async start() {
      child = spawn(program, ['-a', '127.0.0.1', '-p', String(port), ...flags], { stdio: 'ignore' });
      await untilListening(port);
    },
    stop: () => end(child, 'SIGKILL'),
  };
  await server.start();
  return server;
}
