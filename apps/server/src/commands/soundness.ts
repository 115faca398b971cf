import type { Fault } from '@ninelives/engine';
import { type LogFile, printable } from '@ninelives/events';
import { inputName } from './log-input.ts';

export const faultInWords = ({ seq, reason, line }: Fault & { line?: number }): string =>
  `UNSOUND at event ${seq}${line === undefined ? '' : ` (line ${line})`}. ${reason}`;

/** Says on standard error what is wrong with a file, and makes the exit code 1. */
export function reportUnsound(file: string, log: LogFile, fault: Fault): void {
  const words = faultInWords({ ...fault, line: log.lines[fault.seq - 1] });
  console.error(printable(`ninelives: ${inputName(file)}: ${words}`));
  process.exitCode = 1;
}
