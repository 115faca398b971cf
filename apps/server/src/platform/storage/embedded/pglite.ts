import { writeSync } from 'node:fs';
import { PGlite } from '@electric-sql/pglite';
import { messageOf } from '../../errors.ts';

const SETTINGS = [
  // Old log files are reused up to this size, and removed beyond it.
  'min_wal_size=48MB',
  'max_wal_size=48MB',
  // Each checkpoint would otherwise make a small file, and panic on a full disk.
  'max_active_replication_origins=0',
  // `analyze` then samples 1,500 rows and not 30,000, which keeps it short.
  'default_statistics_target=5',
];

const STANDARD_ERROR = 2;

/** After a panic PGlite spins for ever, deaf to signals. What was committed is in the log, for the next start. */
function exitOnPanic(path: string, cause: string): never {
  const cure = 'Check its disk, and start again. Nothing that was acknowledged is lost.';
  writeSync(STANDARD_ERROR, `ninelives: The database in ${path} has stopped (${cause}). ${cure}\n`);
  process.exit(1);
}

/** If Postgres will not start, this rejects with Postgres's own reason. */
export async function startPglite(path: string): Promise<PGlite> {
  let hasStarted = false;
  let complaint: string | undefined;
  function onStderr(line: string): boolean {
    const [, level, cause] = /^[^[]*\[\d+\] (PANIC|FATAL): +(.*)/.exec(line) ?? [];
    if (cause && hasStarted && level === 'PANIC') exitOnPanic(path, cause);
    complaint ??= cause;
    return true;
  }

  const startParams = [...PGlite.defaultStartParams, ...SETTINGS.flatMap((setting) => ['-c', setting])];
  const pglite = await PGlite.create(path, { startParams, onStderr }).catch((error) => {
    throw new Error(complaint ?? messageOf(error));
  });
  hasStarted = true;
  return pglite;
}
