import { mkdirSync, mkdtempSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { brotliDecompressSync } from 'node:zlib';

export const FIXTURES = 'test/releases/fixtures';

/** The version of every recorded release. */
export const RELEASES = readdirSync(FIXTURES).filter((name) => /^\d/.test(name));

function unpack(version: string, kept: 'build' | 'server', parent: string): string {
  const packed = readFileSync(join(FIXTURES, version, `${kept}.json.br`));
  const files: Record<string, string> = JSON.parse(brotliDecompressSync(packed).toString());
  const folder = mkdtempSync(join(parent, `ninelives-${version}-`));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  return folder;
}

/** Unpacks what `keep-build.ts` kept of a release into a new folder: `client.mjs`, `engine.mjs` and `cli.mjs`. */
export const unpackBuild = (version: string): string => unpack(version, 'build', tmpdir());

/** Unpacks a release's server, whose command is `cli.js`, into a new folder from which it finds today's packages. */
export function unpackServer(version: string): string {
  const parent = resolve('node_modules/.cache');
  mkdirSync(parent, { recursive: true });
  const folder = unpack(version, 'server', parent);
  writeFileSync(join(folder, 'package.json'), JSON.stringify({ type: 'module' }));
  return folder;
}
