// Two processes on one PGlite folder corrupt it. The lock is a local socket, which stops answering the moment
// that its owner dies, whereas a process id in a file can be reused or belong to another container.
import { createHash, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { realpath, rm } from 'node:fs/promises';
import { connect, createServer, type Server } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { codeOf, UserError } from '../user-error.ts';

const MAX_SOCKET_PATH_BYTES = 100;
const TAKEOVER_SETTLE_MS = 100;

async function socketPathOf(folder: string): Promise<string> {
  const inFolder = join(await realpath(folder), 'lock');
  const name = `ninelives-${createHash('sha256').update(inFolder).digest('hex').slice(0, 24)}`;
  if (process.platform === 'win32') return `\\\\.\\pipe\\${name}`;
  return Buffer.byteLength(inFolder) <= MAX_SOCKET_PATH_BYTES ? inFolder : join(tmpdir(), name);
}

async function tryListening(path: string, owner: string): Promise<Server | null> {
  const server = createServer((socket) => socket.on('error', () => {}).end(owner));
  try {
    await once(server.listen(path).unref(), 'listening');
    return server;
  } catch (error) {
    if (codeOf(error) === 'EADDRINUSE') return null;
    throw error;
  }
}

async function isAbandoned(path: string): Promise<boolean> {
  const socket = connect(path);
  try {
    await once(socket, 'connect');
    return false;
  } catch (error) {
    return codeOf(error) === 'ECONNREFUSED' || codeOf(error) === 'ENOENT';
  } finally {
    socket.destroy();
  }
}

async function takeOver(path: string, owner: string): Promise<Server | null> {
  await rm(path, { force: true });
  const server = await tryListening(path, owner);
  // Another process may be taking over at this very moment. Whichever one answers afterwards has the lock.
  await sleep(TAKEOVER_SETTLE_MS);
  return server && (await text(connect(path))) === owner ? server : null;
}

/** Returns the function that unlocks the folder. */
export async function lockFolder(folder: string): Promise<() => Promise<void>> {
  const path = await socketPathOf(folder);
  const owner = randomUUID();
  const server = (await tryListening(path, owner)) ?? ((await isAbandoned(path)) ? await takeOver(path, owner) : null);
  if (!server) {
    throw new UserError(
      `The data folder ${folder} is in use by another Nine Lives. Stop that one, or choose another folder with --data.`,
    );
  }
  return async () => void (await once(server.close(), 'close'));
}
