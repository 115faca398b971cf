// Two processes on one PGlite folder corrupt it. The lock is a local socket, which stops answering the moment
// that its owner dies, whereas a process id in a file can be reused or belong to another container.
import { randomUUID } from 'node:crypto';
import { createServer } from 'node:net';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { codeOf, UserError } from '../../errors.ts';
import { connectIn, listenIn, removeSocket } from './folder-socket.ts';

const LOCK = 'lock';
const TAKEOVER_SETTLE_MS = 100;

type Unlock = () => Promise<void>;

async function tryLocking(folder: string, owner: string): Promise<Unlock | null> {
  const server = createServer((socket) => socket.on('error', () => {}).end(owner));
  try {
    return await listenIn(folder, LOCK, server);
  } catch (error) {
    if (codeOf(error) === 'EADDRINUSE') return null;
    throw error;
  }
}

async function isAbandoned(folder: string): Promise<boolean> {
  try {
    (await connectIn(folder, LOCK)).destroy();
    return false;
  } catch (error) {
    return codeOf(error) === 'ECONNREFUSED' || codeOf(error) === 'ENOENT';
  }
}

async function takeOver(folder: string, owner: string): Promise<Unlock | null> {
  await removeSocket(folder, LOCK);
  const unlock = await tryLocking(folder, owner);
  // Another process may be taking over at this very moment. Whichever one answers afterwards has the lock.
  await sleep(TAKEOVER_SETTLE_MS);
  return unlock && (await text(await connectIn(folder, LOCK))) === owner ? unlock : null;
}

export async function lockFolder(folder: string): Promise<Unlock> {
  const owner = randomUUID();
  const unlock = (await tryLocking(folder, owner)) ?? ((await isAbandoned(folder)) && (await takeOver(folder, owner)));
  if (unlock) return unlock;
  throw new UserError(
    `The data folder ${folder} is in use by another Nine Lives. Stop that one, or choose another folder with --data.`,
  );
}
