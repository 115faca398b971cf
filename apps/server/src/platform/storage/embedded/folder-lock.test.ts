import { mkdir, mkdtemp, readdir, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { lockFolder } from './folder-lock.ts';

it.each([
  ['short', 'data'],
  ['long', 'a-long-name-'.repeat(15)],
])('a folder with a %s path has one holder, whatever the TMPDIR of each', async (_, name) => {
  const parent = await mkdtemp(join(tmpdir(), 'ninelives-lock-'));
  onTestFinished(() => rm(parent, { recursive: true }).finally(vi.unstubAllEnvs));
  const folder = join(parent, name);
  await mkdir(folder);
  const unlock = await lockFolder(folder);
  vi.stubEnv('TMPDIR', parent);

  await expect(lockFolder(folder)).rejects.toThrow('in use by another Nine Lives');

  await unlock();
  expect(await readdir(folder)).toEqual([]);
  await (await lockFolder(folder))();
});
