// Installs the package as a stranger would, in folders outside the checkout, whose own dist/ is only read.
import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { cp, mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { promisify } from 'node:util';

export const CHECKOUT = fileURLToPath(new URL('../..', import.meta.url));

// `npm test` tells its children which project they are in, and a git hook which repository.
const OF_THIS_PROJECT = /^(npm_(package|lifecycle|config_local_prefix|config_ignore_scripts)|GIT_(DIR|INDEX|WORK))/;
const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !OF_THIS_PROJECT.test(name)));

export async function run(cwd, command, ...args) {
  try {
    return (await promisify(execFile)(command, args, { cwd, env })).stdout;
  } catch (error) {
    throw new Error(`${error.message}\n${error.stdout}`);
  }
}

/** What a commit of the working tree would hold. */
async function copySource(to) {
  const files = await run(CHECKOUT, 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard');
  for (const file of files.split('\0')) {
    if (file && existsSync(join(CHECKOUT, file))) await cp(join(CHECKOUT, file), join(to, file));
  }
}

/** Each makes something to install in `folder`, and returns what to tell npm. */
export const SOURCES = {
  async tarball(folder) {
    await copySource(folder);
    // `npm test` has just built, and the git URL tries the build from nothing, so `prepare` is left with no work.
    await cp(join(CHECKOUT, 'dist'), join(folder, 'dist'), { recursive: true });
    await writeFile(join(folder, 'scripts/set-up.mjs'), '');
    return join(folder, (await run(folder, 'npm', 'pack', '--silent')).trim());
  },
  async 'git URL'(folder) {
    await copySource(folder);
    const identity = ['-c', 'user.name=Test', '-c', 'user.email=test@example.org', '-c', 'commit.gpgsign=false'];
    for (const step of [['init'], ['add', '.'], ['commit', '-m', 'Test']])
      await run(folder, 'git', ...identity, ...step);
    return `git+${pathToFileURL(folder)}`;
  },
};

export async function installInto(project, source) {
  await mkdir(project);
  await writeFile(join(project, 'package.json'), JSON.stringify({ private: true, type: 'module' }));
  await run(project, 'npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', source);
}
