import { build } from 'esbuild';
import { expect, it } from 'vitest';
import { CHECKOUT, run } from './install.ts';

/** What an entry point loads before it does anything, which leaves out its dynamic imports. */
async function loadedAtOnce(entry, options) {
  const settings = { bundle: true, splitting: true, format: 'esm', outdir: 'unwritten', write: false, metafile: true };
  const { outputs } = (await build({ entryPoints: [entry], absWorkingDir: CHECKOUT, ...settings, ...options }))
    .metafile;
  const loaded = new Set(Object.keys(outputs).filter((file) => outputs[file].entryPoint === entry));
  for (const file of loaded) {
    for (const { path, kind } of outputs[file]?.imports ?? []) if (kind === 'import-statement') loaded.add(path);
  }
  return [...loaded].flatMap((file) => (outputs[file] ? Object.keys(outputs[file].inputs) : file));
}

// A name here is a promise for good, so adding one should take a second thought.
it.each([
  ['client', 'Client NineLivesError'],
  ['engine', 'EDITIONS create decide evolve fold readLog redact rulesetOf rulesetProblem verifyLog viewOf'],
  ['events', 'CARDS UnreadableFile cardSchema clientFrameSchema eventSchema moveSchema serverFrameSchema viewSchema'],
])('ninelives/%s exports just these values', async (entry, names) => {
  const script = `console.log(Object.keys(await import('ninelives/${entry}')).join(' '))`;

  expect(await run(CHECKOUT, process.execPath, '--input-type=module', '-e', script)).toBe(`${names}\n`);
});

it('the built types hold up in a strict project that checks its libraries too', async () => {
  const tsc = ['node_modules/typescript/bin/tsc', '--noEmit', '--project', 'test/packaging/consumer'];

  expect(await run(CHECKOUT, process.execPath, ...tsc)).toBe('');
});

it('--help and --version load no package but commander', async () => {
  const loaded = await loadedAtOnce('dist/cli.js', { platform: 'node', packages: 'external' });

  expect(loaded.filter((name) => !/^(dist\/|node:)/.test(name))).toEqual(['commander']);
});

it('a page that uses the client loads neither ws nor the turn machine', async () => {
  const loaded = await loadedAtOnce('dist/client.js', { platform: 'browser' });

  expect(loaded).toContain('dist/client.js');
  expect(loaded.filter((name) => /node_modules\/(ws|xstate)\//.test(name))).toEqual([]);
});
