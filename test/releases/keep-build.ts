// npx tsx test/releases/keep-build.ts FOLDER keeps the programs of the release that is built there.
// The client, the engine and `verify` have their dependencies bundled in, so that they run whatever later releases
// depend on. The server's are too large for that, so it runs on today's.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { brotliCompressSync } from 'node:zlib';
import { build } from 'esbuild';
import { FIXTURES } from './kept-build.ts';

const folder = resolve(process.argv[2]);
const { version } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));

const { outputFiles } = await build({
  entryPoints: ['cli', 'client', 'engine'].map((name) => join(folder, 'dist', `${name}.js`)),
  // The command loads each of its other parts only when that is asked for.
  external: ['./run-*', './referee-file-*', './replay-file-*'],
  outdir: 'kept',
  outExtension: { '.js': '.mjs' },
  bundle: true,
  splitting: true,
  minify: true,
  format: 'esm',
  platform: 'node',
  write: false,
  banner: { js: "import { createRequire as $require } from 'node:module'; const require = $require(import.meta.url);" },
});

function keep(name: string, files: [name: string, text: string][]): void {
  const packed = brotliCompressSync(JSON.stringify(Object.fromEntries(files)));
  writeFileSync(join(FIXTURES, version, `${name}.json.br`), packed);
}

const programs = outputFiles.map(({ path, text }): [string, string] => [basename(path), text]);
const scripts = readdirSync(join(folder, 'dist')).filter((name) => name.endsWith('.js'));
keep('build', programs);
keep(
  'server',
  scripts.map((name) => [name, readFileSync(join(folder, 'dist', name), 'utf8')]),
);
