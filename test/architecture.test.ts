import { readdirSync, readFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { dirname, join, relative, sep } from 'node:path';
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

/** The server's folders, from the top. Those on one floor know nothing of each other. */
const FLOORS = [
  ['cli.ts'],
  ['commands'],
  ['wiring'],
  ['desk'],
  ['attention', 'backups', 'reference', 'retention'],
  ['moderation'],
  ['community', 'disputes', 'notes', 'previews'],
  ['tournaments', 'rooms'],
  ['matches'],
  ['players', 'migrations'],
  ['platform'],
];

/** Some chain of imports that returns to where it began, or null. */
function findCircle(edges) {
  const cleared = new Set();
  function visit(file, path) {
    if (path.includes(file)) return [...path.slice(path.indexOf(file)), file];
    if (cleared.has(file)) return null;
    for (const { to } of edges.filter(({ from }) => from === file)) {
      const circle = visit(to, [...path, file]);
      if (circle) return circle;
    }
    cleared.add(file);
    return null;
  }
  return edges.reduce((circle, { from }) => circle ?? visit(from, []), null);
}

describe("the server's floors", () => {
  const root = join('apps', 'server', 'src');
  const edges = importsOf('apps/server')
    .filter(({ target }) => /^\..*\.ts$/.test(target))
    .map(({ file, target }) => ({ from: relative(root, file), to: relative(root, join(dirname(file), target)) }));
  const folderOf = (file) => file.split(sep)[0];
  const floorOf = (file) => FLOORS.findIndex((folders) => folders.includes(folderOf(file)));

  it('hold every folder', () => {
    expect(edges.filter(({ from, to }) => floorOf(from) < 0 || floorOf(to) < 0)).toEqual([]);
  });

  it('import only downwards', () => {
    const crossings = edges.filter(({ from, to }) => folderOf(from) !== folderOf(to));

    expect(crossings.length).toBeGreaterThan(50);
    expect(crossings.filter(({ from, to }) => floorOf(to) <= floorOf(from))).toEqual([]);
  });

  it('have no circle of files, not even by types', () => {
    const [{ from, to }] = edges;

    expect(findCircle(edges)).toBeNull();
    expect(findCircle([...edges, { from: to, to: from }])).toContain(from);
  });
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
