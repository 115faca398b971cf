const TERMINAL_INTERVAL_MS = 100;
const LOG_INTERVAL_MS = 2000;
const WIPE_LINE = '\r\u001b[K';

/** Progress on standard error: one line that rewrites itself in a terminal, and an occasional line anywhere else. */
export function progressLine(label: string) {
  const { stderr } = process;
  const interval = stderr.isTTY ? TERMINAL_INTERVAL_MS : LOG_INTERVAL_MS;
  let shownAt = performance.now();
  return {
    /** `done` runs from 0 to 1. */
    show(done: number): void {
      if (performance.now() - shownAt < interval) return;
      shownAt = performance.now();
      const text = `${label}: ${Math.floor(done * 100)}%`;
      stderr.write(stderr.isTTY ? `${WIPE_LINE}${text}` : `${text}\n`);
    },
    clear(): void {
      if (stderr.isTTY) stderr.write(WIPE_LINE);
    },
  };
}
