import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll } from 'vitest';
import { BUILT_CLI } from './server-process.ts';

/** Gives a suite a way to run one built command in a scratch folder, on `files` (by name) and standard `input`. */
export function useCommand(command) {
  const cwd = mkdtempSync(join(tmpdir(), 'ninelives-'));
  afterAll(() => rmSync(cwd, { recursive: true }));
  return (args, { files = {}, input } = {}) => {
    for (const [name, content] of Object.entries(files)) writeFileSync(join(cwd, name), content);
    return spawnSync(process.execPath, [BUILT_CLI, command, ...args], { cwd, input, encoding: 'utf8' });
  };
}
