import { constants } from 'node:os';

/** A signal's own way of ending the process skips the listeners for `exit`, which clean up files and programs. */
export function exitOnSignals(): void {
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    process.on(signal, () => process.exit(128 + constants.signals[signal]));
  }
}
