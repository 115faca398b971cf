// Installs and builds whatever is missing or stale. Plain JavaScript, because it runs before anything is installed.
import { spawnSync } from 'node:child_process';
import { existsSync, statSync } from 'node:fs';

const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
if (major < 20 || (major === 20 && minor < 19)) {
  console.error(`Nine Lives needs Node 20.19 or later, and this is ${process.versions.node}. Get it at nodejs.org.`);
  process.exit(2);
}

/** @param {string} command */
function run(command) {
  const env = { ...process.env, TURBO_TELEMETRY_DISABLED: '1', TURBO_TELEMETRY_MESSAGE_DISABLED: '1' };
  const { status, stdout, stderr } = spawnSync(command, { shell: true, env, encoding: 'utf8' });
  if (status === 0) return;
  console.error(`${stdout}${stderr}\n"${command}" failed.`);
  process.exit(status ?? 1);
}

/** @param {string} path */
const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

// npm runs `prepare` before it records the installation, so the build script says that it is done.
// But `npx ninelives` and `npm pack` run it too, even in a checkout where nothing is installed.
const installed =
  (process.argv.includes('--installed') && existsSync('node_modules')) ||
  changedAt('node_modules/.package-lock.json') >= changedAt('package-lock.json');
if (!installed) {
  console.error('Installing packages…');
  run('npm ci --include=dev --ignore-scripts --no-audit --no-fund');
}

if (!changedAt('dist/cli.js')) console.error('Building…');
run('node node_modules/turbo/bin/turbo run bundle --output-logs=errors-only');
