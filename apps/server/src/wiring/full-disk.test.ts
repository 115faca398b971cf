import { spawnSync } from 'node:child_process';
import { readdir } from 'node:fs/promises';
import { text } from 'node:stream/consumers';
import { verifyLog } from '@ninelives/engine';
import { afterEach, expect, it, onTestFinished, vi } from 'vitest';
import { startTestNode, useNode } from '../../test/nodes.ts';
import { createStorage } from '../../test/storage.ts';
import { call, isAsked, openSocket, playOut, readLog, seatTable, signUp } from '../../test/wire.ts';
import { dump } from '../backups/dump.ts';

// Mounting a small disk needs root, so the system's answer is replaced instead.
const disk = vi.hoisted(() => ({ freeMegabytes: 1000 }));
vi.mock('node:fs', async (original) => ({
  ...(await original()),
  statfsSync: () => ({ bavail: disk.freeMegabytes, bsize: 1e6 }),
}));
afterEach(() => {
  disk.freeMegabytes = 1000;
});

const node = useNode(null, { env: { NINELIVES_LOG_LEVEL: 'silent' } });
const trouble = () => node.services.troubles.current.get('disk');
const ready = async () => (await call(node.url, 'GET', '/readyz')).status;

it('a nearly full disk refuses new matches by name, lets those in play end, and is got over', async () => {
  const { id, accounts, sockets } = await seatTable(node.url);
  const ask = (path) => call(node.url, 'POST', path, { ...accounts[0], body: { edition: 'original', seats: 2 } });

  disk.freeMegabytes = 150;

  await Promise.all(sockets.map((socket) => playOut(socket)));
  for (const path of ['/api/matches', '/api/quick-match', `/api/matches/${id}/rematch`]) {
    expect(await ask(path)).toMatchObject({ status: 503, body: { code: 'disk-full' } });
  }
  await expect.poll(trouble).toMatchObject({ message: expect.stringContaining('200 MB'), stopsPlay: false });
  expect(await ready()).toBe(200);

  disk.freeMegabytes = 1000;

  expect((await ask('/api/matches')).status).toBe(201);
  await expect.poll(trouble).toBeUndefined();
});

it('a full disk pauses play, still answers and backs up, and play goes on once there is room', async () => {
  const { id, accounts, sockets } = await seatTable(node.url);
  const mover = sockets.find(isAsked);

  disk.freeMegabytes = 13;

  await expect(mover.move({ type: 'draw' })).rejects.toThrow('unavailable');
  expect(await signUp(node.url, 'Late')).toMatchObject({ code: 'disk-full' });
  expect((await call(node.url, 'GET', `/api/matches/${id}`)).body.seq).toBe(mover.view.seq);
  expect([(await call(node.url, 'GET', '/healthz')).status, await ready()]).toEqual([200, 503]);
  await expect.poll(trouble).toMatchObject({ stopsPlay: true });
  await dump(node.services, async (lines) => expect(await text(lines)).toContain(id));

  disk.freeMegabytes = 1000;

  const again = await Promise.all(accounts.map(({ token }) => openSocket(node.url, id, { token })));
  await Promise.all(again.map((socket) => playOut(socket)));
  expect(verifyLog(await readLog(node.url, id))).toMatchObject({ sound: true });
  await expect.poll(ready).toBe(200);
});

it('a start on a full disk says so, and leaves nothing behind', async () => {
  const { env, remove } = await createStorage();
  onTestFinished(remove);
  disk.freeMegabytes = 13;

  await expect(startTestNode(env)).rejects.toThrow(/is full \(13 MB free, and 40 MB needed\). Make room/);
  await expect(startTestNode({ NINELIVES_DATA: `${env.NINELIVES_DATA}/new` })).rejects.toThrow('is full');

  expect(await readdir(`${env.NINELIVES_DATA}/new`)).toEqual([]);
});

it.skipIf(process.platform === 'win32')('a write that fails for all that ends the process with its cause', async () => {
  const { env, remove } = await createStorage();
  onTestFinished(remove);
  const script = `
    import { startPglite } from '${new URL('../platform/storage/embedded/pglite.ts', import.meta.url)}';
    const pglite = await startPglite(process.env.NINELIVES_DATA + '/postgres');
    for (;;) await pglite.query("select pg_logical_emit_message(true, 'filler', repeat('x', 1000000))");`;

  // No file may grow past 15 MiB, which is short of a whole log file.
  const limited = 'ulimit -f 15360; exec "$0" --import tsx --input-type=module -e "$1"';
  const options = { env: { ...process.env, ...env }, encoding: 'utf8', timeout: 100_000, killSignal: 'SIGKILL' };
  const { status, stderr } = spawnSync('bash', ['-c', limited, process.execPath, script], options);

  expect([status, stderr]).toEqual([
    1,
    expect.stringMatching(/has stopped \(could not write to log file.*Check its disk/),
  ]);
});
