import { startServerProcess } from '../../server/test/server-process.ts';
import { createStorage } from '../../server/test/storage.ts';

/** The built server on empty storage. A test that restarts it puts the new process in `server`. */
export async function startSite(env = {}) {
  const storage = await createStorage();
  return {
    storage,
    server: await startServerProcess({ ...storage.env, ...env }),
    async stop() {
      await this.server.stop();
      await storage.remove();
    },
  };
}
