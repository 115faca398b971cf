import { cp, mkdtemp, readdir, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { startServerProcess } from '../../apps/server/test/server-process.ts';
import { createStorage } from '../../apps/server/test/storage.ts';
import { describeNeeding, IS_CI } from '../../apps/server/test/suites.ts';
import manifest from '../../package.json' with { type: 'json' };
import { CHECKOUT, installInto, run, SOURCES } from './install.ts';

const IS_WANTED = IS_CI || process.env.NINELIVES_TEST_PACKAGING === '1';
const ADVICE = 'installs from the npm registry: set NINELIVES_TEST_PACKAGING=1 to run it.';
const INSTALL_TIMEOUT_MS = 900_000;

for (const [kind, makeSource] of Object.entries(SOURCES)) {
  describeNeeding(IS_WANTED, ADVICE, `the package from a ${kind}`, () => {
    let [folder, project, storage, server] = [];

    beforeAll(async () => {
      folder = await mkdtemp(join(tmpdir(), 'ninelives-package-'));
      project = join(folder, 'project');
      await installInto(project, await makeSource(join(folder, 'source')));
      await cp(new URL('consumer', import.meta.url), project, { recursive: true });
      await cp(join(CHECKOUT, 'examples/bot.mjs'), join(project, 'bot.mjs'));
      storage = await createStorage();
      server = await startServerProcess(storage.env, { cli: join(project, 'node_modules/.bin/ninelives') });
    }, INSTALL_TIMEOUT_MS);

    afterAll(async () => {
      await server?.stop();
      await storage?.remove();
      await rm(folder, { recursive: true, force: true });
    });

    it('holds the build and no source, and its command runs', async () => {
      const files = await readdir(join(project, 'node_modules/ninelives'));

      expect(files.filter((file) => !/^(README.md|LICENSE|node_modules)$/.test(file))).toEqual([
        'dist',
        'package.json',
      ]);
      expect(await run(project, 'node_modules/.bin/ninelives', '--version')).toBe(`${manifest.version}\n`);
    });

    it('serves the web app and the reference', async () => {
      const [, script] = /src="([^"]*assets[^"]+\.js)"/.exec(await (await fetch(server.url)).text());

      for (const path of [script, '/api/docs/static/swagger-ui-bundle.js']) {
        expect((await fetch(server.url + path)).headers.get('content-type')).toContain('javascript');
      }
    });

    it('plays a match, which a TypeScript project then verifies through all three exports', async () => {
      const [, match] = /matches\/(\w+)/.exec(await run(project, process.execPath, 'bot.mjs', server.url));

      await run(project, process.execPath, join(CHECKOUT, 'node_modules/typescript/bin/tsc'));
      const review = `(await import('./consumer.js')).review('${server.url}', '${match}')`;
      const printed = await run(project, process.execPath, '--input-type=module', '-e', `console.log(await ${review})`);

      expect(printed).toMatch(/sound: \S*true\S*, winner: \S*\d/);
    });
  });
}
