import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { BUILT_CLI } from '../../apps/server/test/server-process.ts';

/** Runs the built command, and resolves with what it printed if it exits with 0. */
export const ninelives = async (args, env = {}) =>
  (await promisify(execFile)(process.execPath, [BUILT_CLI, ...args], { env })).stdout;
