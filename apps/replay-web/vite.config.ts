import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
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

/** The server sends a file's `.gz` to a browser that takes it, and compresses nothing itself. */
const gzipped: Plugin = {
  name: 'gzipped',
  writeBundle({ dir = '' }, bundle) {
    for (const name of Object.keys(bundle).filter((file) => /\.(js|css)$/.test(file))) {
      writeFileSync(join(dir, `${name}.gz`), gzipSync(readFileSync(join(dir, name)), { level: 9 }));
    }
  },
};

export default defineConfig({
  plugins: [react(), fontLicenses, gzipped],
  // Pictures and fonts stay files, so that a page fetches only those that it shows.
  build: { target: BROWSERS, assetsInlineLimit: 0, license: { fileName: 'licenses.txt' } },
  server: { proxy: { '/api': { target: server, ws: true } } },
});
