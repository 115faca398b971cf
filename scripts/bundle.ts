// Makes the installable package in dist/: the workspaces' code, their types and the built web app.
import { execFileSync } from 'node:child_process';
import { chmod, cp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { dirname, join, posix, relative, sep } from 'node:path';
import { type BuildOptions, build, type Plugin } from 'esbuild';
import manifest from '../package.json' with { type: 'json' };

const TYPES = 'dist/types';

const FOR_NODE: BuildOptions = {
  outdir: 'dist',
  bundle: true,
  format: 'esm',
  platform: 'node',
  target: 'node20.19',
  external: Object.keys(manifest.dependencies),
};

async function bundleCode(): Promise<void> {
  await build({
    ...FOR_NODE,
    entryPoints: {
      cli: 'apps/server/src/cli.ts',
      'painter.worker': 'apps/server/src/previews/painter.worker.ts',
      engine: 'packages/engine/src/public.ts',
      events: 'packages/events/src/public.ts',
      'client-check': 'packages/client/src/checks.ts',
    },
    splitting: true,
  });
  await chmod('dist/cli.js', 0o755);
}

/** By itself, since a chunk shared with the engine would bring the turn machine into every page that uses it. */
async function bundleClient(): Promise<void> {
  const lazyCheck: Plugin = {
    name: 'lazy-check',
    setup: (bundler) =>
      bundler.onResolve({ filter: /\/checks\.ts$/ }, () => ({ path: './client-check.js', external: true })),
  };
  await build({ ...FOR_NODE, entryPoints: { client: 'packages/client/src/public.ts' }, plugins: [lazyCheck] });
}

/** Workspaces do not exist in an installed package, so their names become relative paths. */
async function emitTypes(): Promise<void> {
  execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', '-p', 'tsconfig.types.json'], {
    stdio: 'inherit',
  });
  for (const name of await readdir(TYPES, { recursive: true })) {
    if (!name.endsWith('.d.ts')) continue;
    const file = join(TYPES, name);
    const root = relative(dirname(file), TYPES).replaceAll(sep, posix.sep);
    const text = (await readFile(file, 'utf8'))
      .replace(/(['"])@ninelives\/(\w+)\1/g, `'${root}/$2/src/index.js'`)
      .replace(/(['"])(\.[^'"]*)\.ts\1/g, "'$2.js'");
    await writeFile(file, text);
  }
}

await rm('dist', { recursive: true, force: true });
await Promise.all([
  bundleCode(),
  bundleClient(),
  emitTypes(),
  cp('apps/replay-web/dist', 'dist/web', { recursive: true }),
]);
