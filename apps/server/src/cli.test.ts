import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, it } from 'vitest';
import { BUILT_CLI } from '../test/server-process.ts';

it('a reader that closes the pipe early does not turn a failure into a success', async () => {
  const files = Array.from({ length: 20 }, (_, index) => `missing-${index}.jsonl`);
  const child = spawn(process.execPath, [BUILT_CLI, 'verify', '--json', ...files], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  child.stdout.destroy();

  expect(await once(child, 'exit')).toEqual([2, null]);
});
