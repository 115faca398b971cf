import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { brotliCompressSync, constants, gzipSync } from 'node:zlib';
import react from '@vitejs/plugin-react';
import { defineConfig, type Plugin } from 'vite';
import manifest from './package.json' with { type: 'json' };

/** The oldest browsers that the app works in. A test holds its styles and scripts to their features. */
export const BROWSERS = ['chrome111', 'edge111', 'firefox128', 'safari16.4', 'ios16.4'];

const server = process.env.NINELIVES_DEV_SERVER ?? 'http://127.0.0.1:3000';

/** The fonts' licence must travel with them, and `build.license` covers scripts alone. */
const fontLicenses: Plugin = {
  name: 'font-licenses',
  generateBundle() {
    const { resolve } = createRequire(import.meta.url);
    const fonts = Object.keys(manifest.dependencies).filter((name) => name.startsWith('@fontsource'));
    const source = fonts.map((name) => readFileSync(resolve(`${name}/LICENSE`), 'utf8')).join('\n\n');
    this.emitFile({ type: 'asset', fileName: 'font-licenses.txt', source });
  },
};

/** The server sends whichever of these a browser accepts. Fonts are packed already. */
const packedCopies: Plugin = {
  name: 'packed-copies',
  writeBundle({ dir = 'dist' }) {
    const names = readdirSync(dir, { recursive: true, encoding: 'utf8' });
    for (const file of names.filter((name) => /\.(js|css|html|svg|txt)$/.test(name)).map((name) => join(dir, name))) {
      const bytes = readFileSync(file);
      writeFileSync(`${file}.gz`, gzipSync(bytes, { level: 9 }));
      // The highest quality would add seconds to the first start.
      writeFileSync(`${file}.br`, brotliCompressSync(bytes, { params: { [constants.BROTLI_PARAM_QUALITY]: 9 } }));
    }
  },
};

export default defineConfig({
  plugins: [react(), fontLicenses, packedCopies],
  // Pictures and fonts stay files, so that a page fetches only those that it shows.
  build: { target: BROWSERS, assetsInlineLimit: 0, license: { fileName: 'licenses.txt' } },
  server: { proxy: { '/api': { target: server, ws: true } } },
});
