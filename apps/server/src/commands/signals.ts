import { constants } from 'node:os';

/** SIGHUP comes when the terminal is closed. */
export const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** A signal's own way of ending the process skips the listeners for `exit`, which clean up files and programs. */
export function exitOnSignals(): void {
  for (const signal of STOP_SIGNALS) {
    process.on(signal, () => process.exit(128 + constants.signals[signal]));
  }
}
