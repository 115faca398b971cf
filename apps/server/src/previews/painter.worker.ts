// Turns SVG into PNG on a thread of its own, since that takes far longer than a move may wait.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { parentPort } from 'node:worker_threads';
import { initWasm, Resvg } from '@resvg/resvg-wasm';

const { resolve } = createRequire(import.meta.url);
const read = (file: string) => readFileSync(resolve(file));

const fontBuffers = [
  ...['latin', 'latin-ext', 'cyrillic', 'vietnamese'].map((script) => `nunito/files/nunito-${script}`),
  'vazirmatn/files/vazirmatn-arabic',
].map((font) => read(`@fontsource/${font}-800-normal.woff2`));

await initWasm(read('@resvg/resvg-wasm/index_bg.wasm'));

parentPort?.on('message', (svg: string) => {
  const renderer = new Resvg(svg, { font: { fontBuffers } });
  const picture = renderer.render();
  parentPort?.postMessage(picture.asPng());
  picture.free();
  renderer.free();
});
