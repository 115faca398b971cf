import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { end } from './services/local.ts';

export const BUILT_CLI = fileURLToPath(new URL('../../../dist/cli.js', import.meta.url));

/** A short-lived process would spend a third of its CPU on optimising the embedded database's WebAssembly. */
export const QUICK_START = ['--liftoff-only'];

/** Runs the built `ninelives serve` on a free port. Rejects with `{exitCode, output}` if it stops before it is ready. */
export function startServerProcess(
  env: NodeJS.ProcessEnv,
  { flags = [] as string[], nodeFlags = QUICK_START, cli = BUILT_CLI } = {},
) {
  const child = spawn(process.execPath, [...nodeFlags, cli, 'serve', ...flags], {
    env: { PATH: process.env.PATH, PORT: '0', NINELIVES_RATE_LIMIT: 'off', ...env },
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  let output = '';
  const server = {
    url: '',
    child,
    output: () => output,
    stop: () => end(child, 'SIGTERM'),
    kill: () => end(child, 'SIGKILL'),
  };
  return new Promise<typeof server>((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.on('data', (chunk) => {
        output += chunk;
        server.url ||= /ready at (\S+)\n/.exec(output)?.[1] ?? '';
        if (server.url) resolve(server);
      });
    }
    child.on('close', (exitCode) => reject(Object.assign(new Error(output), { exitCode, output })));
  });
}

/** Runs the built command to its end. */
export async function ninelives(env: NodeJS.ProcessEnv, ...words: string[]) {
  const child = spawn(process.execPath, [...QUICK_START, BUILT_CLI, ...words], {
    env,
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  const [stdout, stderr, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'exit')]);
  return { code, stdout, stderr };
}
