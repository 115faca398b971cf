import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, it } from 'vitest';
import { useNode } from '../../apps/server/test/nodes.ts';
import { readSurface } from './surface.ts';

const PROMISED = fileURLToPath(new URL('fixtures/surface.txt', import.meta.url));
const node = useNode();

it('all that was promised is still offered, and all that is offered is promised (to add: --update)', async () => {
  const offered = await readSurface(node.url);
  const promised = readFileSync(PROMISED, 'utf8').split('\n').filter(Boolean);

  // This comes first, so that updating the snapshot can add a line but never drop one.
  expect(promised.filter((line) => !offered.includes(line))).toEqual([]);
  await expect(`${offered.join('\n')}\n`).toMatchFileSnapshot(PROMISED);
});
