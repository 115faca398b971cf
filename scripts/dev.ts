// The development loop: the server restarts when its source changes, and the web app reloads in place.
import { spawn } from 'node:child_process';
import { resolve } from 'node:path';

const children = [
  spawn(
    process.execPath,
    ['node_modules/tsx/dist/cli.mjs', 'watch', '--clear-screen=false', 'apps/server/src/cli.ts', 'serve'],
    {
      stdio: ['ignore', 'inherit', 'inherit'],
    },
  ),
  spawn(process.execPath, [resolve('node_modules/vite/bin/vite.js'), '--clearScreen=false'], {
    cwd: 'apps/replay-web',
    env: { NINELIVES_DEV_SERVER: `http://127.0.0.1:${process.env.PORT ?? 3000}`, ...process.env },
    stdio: ['ignore', 'inherit', 'inherit'],
  }),
];

function stopBoth(): void {
  for (const child of children) child.kill();
}

for (const child of children) child.on('exit', stopBoth);
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, stopBoth);
