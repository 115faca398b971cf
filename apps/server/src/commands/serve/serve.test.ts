import { once } from 'node:events';
import { readdir } from 'node:fs/promises';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { BUILT_CLI, startServerProcess } from '../../../test/server-process.ts';
import { freePort } from '../../../test/services/local.ts';
import { createStorage } from '../../../test/storage.ts';
import { call } from '../../../test/wire.ts';

let storage;
beforeAll(async () => {
  storage = await createStorage();
});
afterAll(() => storage.remove());

async function start(env) {
  const server = await startServerProcess({ ...storage.env, ...env });
  onTestFinished(server.kill);
  return server;
}

/** The one line that a failed start prints. */
async function complaint(env) {
  const { exitCode, output } = await start(env).catch((failure) => failure);
  expect(exitCode).toBe(2);
  expect(output.trimEnd().split('\n')).toHaveLength(1);
  return output;
}

it('the first line that it prints says where to play', async () => {
  expect((await start()).output()).toMatch(/^Nine Lives is ready at http:/);
});

it('a taken port stops the start with the cause and the cure', async () => {
  const squatter = createServer().listen(0, '127.0.0.1');
  onTestFinished(() => void squatter.close());
  await once(squatter, 'listening');

  expect(await complaint({ PORT: String(squatter.address().port) })).toMatch(/Port \d+ is already in use.*--port/);
});

it("a data folder is locked while its owner lives, and a dead owner's lock is taken with the same key inside", async () => {
  const owner = await start();
  const key = (await call(owner.url, 'GET', '/api/key')).body;

  expect(await complaint()).toMatch(/is in use by another Nine Lives.*--data/);

  await owner.kill();
  expect((await call((await start()).url, 'GET', '/api/key')).body).toEqual(key);
});

it('a data folder that is a file stops the start', async () => {
  expect(await complaint({ NINELIVES_DATA: BUILT_CLI })).toMatch(/Cannot use the data folder.*--data/);
});

it('an unreachable database stops the start, and its password is not shown', async () => {
  const line = await complaint({ DATABASE_URL: `postgres://me:hunter2@127.0.0.1:${await freePort()}/cards` });

  expect(line).toMatch(/Cannot reach the database at 127.0.0.1:\d+\/cards.*DATABASE_URL/);
  expect(line).not.toContain('hunter2');
});

it.each([
  ['PORT', 'eighty'],
  ['DATABASE_URL', 'mysql://somewhere'],
  ['NATS_URL', 'somewhere'],
  ['NATS_URL', 'nats://me:50%off@127.0.0.1'],
  ['NINELIVES_SIGNING_KEY', 'abc'],
  ['NINELIVES_RATE_LIMIT', 'no'],
  ['NINELIVES_PUBLIC_URL', 'https://example.org/cards'],
  ['NINELIVES_BACKUP_HOURS', 'daily'],
])('%s=%s stops the start', async (name, value) => {
  expect(await complaint({ [name]: value })).toMatch(new RegExp(`${name} is not valid. Set it to `));
});

it.skipIf(process.platform === 'win32')(
  'SIGHUP closes the database cleanly, even with nobody left to read the log',
  async () => {
    const { child } = await start();
    child.stdout.destroy();

    child.kill('SIGHUP');

    expect(await once(child, 'exit')).toEqual([0, null]);
    expect(await readdir(storage.env.NINELIVES_DATA)).toEqual(['postgres']);
    expect(await readdir(join(storage.env.NINELIVES_DATA, 'postgres'))).toContain('inventory.json');
  },
);
