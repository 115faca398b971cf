import { startServerProcess } from '../../server/test/server-process.ts';
import { createStorage } from '../../server/test/storage.ts';
import { chromiumPath } from './chromium.ts';

/** Starts the server behind `useSharedSite`, once for the whole run. */
export default async function setup(project) {
  if (!chromiumPath) return;
  const storage = await createStorage();
  const server = await startServerProcess(storage.env);
  project.provide('sharedSite', server.url);
  return async () => {
    await server.stop();
    await storage.remove();
  };
}
