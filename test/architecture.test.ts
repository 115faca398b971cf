import { readdirSync, readFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { dirname, join, sep } from 'node:path';
import { runInNewContext } from 'node:vm';
import { playBotMatch, seedFromText } from '@ninelives/engine';
import { build } from 'esbuild';
import { describe, expect, it } from 'vitest';

const MAY_IMPORT = {
  'packages/events': [],
  'packages/engine': ['events'],
  'packages/client': ['events', 'engine'],
  'apps/server': ['events', 'engine', 'client'],
  'apps/replay-web': ['events', 'engine', 'client'],
};

function sourcesOf(workspace) {
  const root = join(workspace, 'src');
  const names = readdirSync(root, { recursive: true }).filter((name) => /(?<!\.test)\.tsx?$/.test(name));
  return names.map((name) => ({ file: join(root, name), text: readFileSync(join(root, name), 'utf8') }));
}

const importsOf = (workspace) =>
  sourcesOf(workspace).flatMap(({ file, text }) =>
    [...text.matchAll(/(?:\bfrom |^import |\bimport\()'([^'\s]+)'/gm)].map(([, target]) => ({ file, target })),
  );

const bundle = (contents, options) =>
  build({
    stdin: { contents, resolveDir: '.' },
    bundle: true,
    write: false,
    metafile: true,
    platform: 'browser',
    ...options,
  });

describe.each(Object.entries(MAY_IMPORT))('%s', (workspace, allowed) => {
  const imports = importsOf(workspace);

  it(`imports ${allowed.join(', ') || 'nothing'} of ours, and by package name alone`, () => {
    const isAllowed = ({ file, target }) => {
      if (!target.startsWith('.'))
        return !target.startsWith('@ninelives/') || allowed.includes(target.slice('@ninelives/'.length));
      const path = join(dirname(file), target);
      return path.startsWith(join(workspace, 'src') + sep) || path === 'package.json';
    };

    expect(imports.length).toBeGreaterThan(10);
    expect(imports.filter((entry) => !isAllowed(entry))).toEqual([]);
  });

  if (workspace === 'apps/server') return;
  it("imports nothing of Node's, since it runs in a browser", () => {
    expect(imports.filter(({ target }) => isBuiltin(target))).toEqual([]);
  });
});

it("the server's HTTP layer is imported by routes and the start-up alone", () => {
  const isOuter = (file) => /(routes|request-limits|openapi|start)\.ts$/.test(file);
  const importers = importsOf('apps/server').filter(({ target }) => target.includes('../http/'));

  expect(importers.length).toBeGreaterThan(0);
  expect(importers.filter(({ file }) => !isOuter(file))).toEqual([]);
});

describe('the engine is pure', () => {
  it('names no clock, timer, I/O or unseeded randomness', () => {
    const impure =
      /\b(Math\.random|Date(?!\.UTC)|performance|set(Timeout|Interval|Immediate)|process|console|crypto|fetch|globalThis)\s*[.(]/;
    const sources = [...sourcesOf('packages/engine'), ...sourcesOf('packages/events')];
    const withoutComments = (text) => text.replace(/\/\*[\s\S]*?\*\/|\/\/ .*/g, '');

    expect(sources.filter(({ text }) => impure.test(withoutComments(text))).map(({ file }) => file)).toEqual([]);
  });

  it('plays the same match in a realm that has only the language and a text encoder', async () => {
    const settings = {
      match: 'm',
      edition: 'zombie-en',
      levels: ['easy', 'medium', 'hard'],
      seed: seedFromText('pure'),
      at: 0,
    };
    const { outputFiles } = await bundle(
      `import { playBotMatch } from '@ninelives/engine'; globalThis.log = JSON.stringify(playBotMatch(${JSON.stringify(settings)}));`,
    );
    const realm = { TextEncoder, TextDecoder };

    runInNewContext(outputFiles[0].text, realm);

    expect(JSON.parse(realm.log)).toEqual(playBotMatch(settings));
  });

  it('folds, redacts and lists legal moves without xstate, so that clients stay small', async () => {
    const holdsXstate = async (names) => {
      const { metafile } = await bundle(`export { ${names} } from '@ninelives/engine';`, { format: 'esm' });
      const [{ inputs }] = Object.values(metafile.outputs);
      return Object.entries(inputs).some(([file, { bytesInOutput }]) => file.includes('xstate') && bytesInOutput > 0);
    };

    expect([await holdsXstate('fold, redact, viewOf'), await holdsXstate('decide')]).toEqual([false, true]);
  });
});
