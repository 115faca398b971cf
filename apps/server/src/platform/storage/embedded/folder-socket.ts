// A socket in the data folder, where every process that can open the folder finds it and no other does.
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { mkdtemp, realpath, rm, symlink } from 'node:fs/promises';
import { connect, type Server, type Socket } from 'node:net';
import { join } from 'node:path';

const MAX_SOCKET_PATH_BYTES = 100;

/** A socket's path must be short, so a long folder is reached through a link that lasts only for the call. */
async function atPath<Result>(folder: string, name: string, use: (path: string) => Promise<Result>): Promise<Result> {
  const realFolder = await realpath(folder);
  const path = join(realFolder, name);
  if (process.platform === 'win32') {
    return use(`\\\\.\\pipe\\ninelives-${createHash('sha256').update(path).digest('hex').slice(0, 24)}`);
  }
  if (Buffer.byteLength(path) <= MAX_SOCKET_PATH_BYTES) return use(path);

  // Not in TMPDIR, which may be long too.
  const shortFolder = await mkdtemp('/tmp/ninelives-');
  try {
    await symlink(realFolder, join(shortFolder, 'data'));
    return await use(join(shortFolder, 'data', name));
  } finally {
    await rm(shortFolder, { recursive: true });
  }
}

export const removeSocket = (folder: string, name: string): Promise<void> => rm(join(folder, name), { force: true });

/** Returns the function that stops listening. The socket keeps no process alive. */
export async function listenIn(folder: string, name: string, server: Server): Promise<() => Promise<void>> {
  await atPath(folder, name, (path) => once(server.listen(path).unref(), 'listening'));
  const isLinked = server.address() !== join(await realpath(folder), name);
  return async () => {
    // Node removes the socket by the path that it was given, which is gone if that was a link.
    if (isLinked) await removeSocket(folder, name);
    await once(server.close(), 'close');
  };
}

export const connectIn = (folder: string, name: string): Promise<Socket> =>
  atPath(folder, name, async (path) => {
    const socket = connect(path);
    await once(socket, 'connect');
    return socket;
  });
