import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, it } from 'vitest';
import { statechartOf } from '../../test/statechart.ts';
import { machine } from './machine.ts';

const PAGE = fileURLToPath(new URL('../../../../docs/architecture.md', import.meta.url));
const CHART = /^stateDiagram-v2[^`]*(?=\n```)/m;

it('docs/architecture.md draws the machine as it is (to redraw: npx vitest run statechart --update)', async () => {
  const page = readFileSync(PAGE, 'utf8');

  expect(page).toMatch(CHART);
  await expect(page.replace(CHART, statechartOf(machine))).toMatchFileSnapshot(PAGE);
});
