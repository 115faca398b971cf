import { mkdir, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { CHECKOUT, run } from './install.ts';

/** A project with this one's set-up script, whose only package is a stand-in for turbo. It needs no registry. */
async function freshCheckout() {
  const folder = await mkdtemp(join(tmpdir(), 'ninelives-set-up-'));
  onTestFinished(() => rm(folder, { recursive: true, force: true }));
  const { build, prepare } = JSON.parse(await readFile(join(CHECKOUT, 'package.json'), 'utf8')).scripts;
  const manifest = { name: 'fresh', version: '1.0.0', scripts: { build, prepare }, workspaces: ['turbo'] };
  for (const name of ['scripts', 'turbo/bin']) await mkdir(join(folder, name), { recursive: true });
  for (const [name, text] of Object.entries({
    'package.json': JSON.stringify(manifest),
    'scripts/set-up.mjs': await readFile(join(CHECKOUT, 'scripts/set-up.mjs'), 'utf8'),
    'turbo/package.json': JSON.stringify({ name: 'turbo', version: '1.0.0' }),
    'turbo/bin/turbo': "require('node:fs').appendFileSync('builds.txt', 'built')",
  }))
    await writeFile(join(folder, name), text);
  await run(folder, 'npm', 'install', '--package-lock-only', '--ignore-scripts', '--offline', '--no-audit');
  return folder;
}

it.each(['run build', 'pack', 'ci'])('npm %s builds, once, in a checkout where nothing is installed', async (words) => {
  const folder = await freshCheckout();

  await run(folder, 'npm', ...words.split(' '), '--offline', '--no-audit');

  expect(await readFile(join(folder, 'builds.txt'), 'utf8')).toBe('built');
});
