// npx tsx test/releases/keep-build.ts FOLDER keeps the client, the engine and `verify` of the release that is built there.
// Their dependencies are bundled in, so that they go on running whatever later releases depend on.
import { readFileSync, writeFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { brotliCompressSync } from 'node:zlib';
import { build } from 'esbuild';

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

const files = Object.fromEntries(outputFiles.map(({ path, text }) => [basename(path), text]));
writeFileSync(new URL(`fixtures/${version}/build.json.br`, import.meta.url), brotliCompressSync(JSON.stringify(files)));
