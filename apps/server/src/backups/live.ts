// Only one process can open the embedded database, so `ninelives backup` asks that one, on a socket in the data folder.
import { once } from 'node:events';
import { chmod } from 'node:fs/promises';
import { createServer, get, type IncomingMessage } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import * as z from 'zod';
import { messageOf, UserError } from '../platform/errors.ts';
import type { Platform } from '../platform/platform.ts';
import { connectIn, listenIn, removeSocket } from '../platform/storage/embedded/folder-socket.ts';
import { dump, type Writer } from './dump.ts';
import { type Heading, headingSchema, type Progress } from './format.ts';

const SOCKET = 'backup';
const HEADINGS = 'ninelives-headings';

/** For the holder of the folder's lock. Returns the function that stops it, and cuts any backup short. */
export async function offerBackups(node: Pick<Platform, 'db' | 'settings'>): Promise<() => Promise<void>> {
  const folder = node.settings.dataFolder;
  const server = createServer((_request, response) => {
    const send: Writer = (lines, headings) =>
      pipeline(lines, response.writeHead(200, { [HEADINGS]: JSON.stringify(headings) }));
    dump(node, send).catch((error) => {
      if (response.headersSent) response.destroy();
      else response.writeHead(500).end(messageOf(error));
    });
  });
  await removeSocket(folder, SOCKET);
  const stopListening = await listenIn(folder, SOCKET, server);
  // On Windows it is a named pipe, to which only its owner and administrators can write.
  if (process.platform !== 'win32') await chmod(join(folder, SOCKET), 0o600);
  return async () => {
    const stopped = stopListening();
    server.closeAllConnections();
    await stopped;
  };
}

async function* piecesOf(response: IncomingMessage, rows: number, progress: Progress): AsyncGenerator<string> {
  let done = 0;
  try {
    for await (const piece of response.setEncoding('utf8') as AsyncIterable<string>) {
      yield piece;
      done += piece.split('\n').length - 1;
      progress(Math.min(1, done / rows));
    }
  } catch {
    throw new Error('the server stopped sending it');
  }
}

/** Like `dump`, but made by the server that is running in `folder`. Null if none is. */
export async function dumpFromServer(folder: string, write: Writer, progress: Progress): Promise<Heading[] | null> {
  const socket = await connectIn(folder, SOCKET).catch(() => null);
  if (!socket) return null;
  try {
    const request = get({ createConnection: () => socket });
    const [response] = (await once(request, 'response')) as [IncomingMessage];
    if (response.statusCode !== 200) throw new Error(await text(response));
    const headings = z.array(headingSchema).parse(JSON.parse(String(response.headers[HEADINGS])));
    const total = headings.reduce((sum, { rows }) => sum + rows, 0);
    await write(piecesOf(response, total, progress), headings);
    return headings;
  } catch (error) {
    if (error instanceof UserError) throw error;
    throw new UserError(`The server in ${folder} could not make a backup (${messageOf(error)}). Nothing was saved.`);
  } finally {
    socket.destroy();
  }
}
