import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { brotliDecompressSync } from 'node:zlib';

/** Unpacks what `keep-build.ts` kept of a release into a new folder: `client.mjs`, `engine.mjs` and `cli.mjs`. */
export function unpackBuild(version: string): string {
  const packed = readFileSync(join('test/releases/fixtures', version, 'build.json.br'));
  const files: Record<string, string> = JSON.parse(brotliDecompressSync(packed).toString());
  const folder = mkdtempSync(join(tmpdir(), `ninelives-${version}-`));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  return folder;
}
