import { pipeline } from 'node:stream/promises';
import { readLog } from '@ninelives/engine';
import { type LogFile, noResultMarks, printable, UnreadableFile } from '@ninelives/events';
import * as z from 'zod';
import { csvOf } from '../../platform/csv.ts';
import { codeOf, UserError } from '../../platform/errors.ts';
import { verifyNatively } from '../../platform/signing/native.ts';
import { requireOneStandardInput } from '../log-input.ts';
import { reportUnsound } from '../soundness.ts';
import { type Piece, piecesOf } from './pieces.ts';
import { HEADINGS, type Outcome, rowsOf } from './table.ts';

const streamedSchema = z.object({ summary: z.object(noResultMarks) });

function outcomeOf({ bytes, isStreamed }: Piece): Outcome {
  const summary = isStreamed && streamedSchema.safeParse(JSON.parse(String(bytes).trim())).data?.summary;
  if (!summary) return null;
  if (summary.endedEarly) return 'ended-early';
  return summary.void ? 'void' : 'counted';
}

/** An unsound log makes the exit code 1, whatever else went wrong. */
function reportUnreadable(problem: string): void {
  console.error(printable(`ninelives: ${problem}`));
  process.exitCode ??= 2;
}

function readSound(piece: Piece): { log: LogFile; outcome: Outcome } | null {
  try {
    const log = readLog(piece.bytes);
    const verification = verifyNatively(log);
    if (verification.sound) return { log, outcome: outcomeOf(piece) };
    reportUnsound(piece.name, { ...log, lines: piece.isStreamed ? [] : log.lines }, verification);
  } catch (error) {
    if (!(error instanceof UnreadableFile || error instanceof SyntaxError)) throw error;
    // The reader counts lines from the start of the piece, whose name has its line in the file.
    reportUnreadable(`${piece.name}: ${piece.isStreamed ? error.message.replace(/^line \d+: /, '') : error.message}`);
  }
  return null;
}

async function* tableOf(files: readonly string[], bom: boolean): AsyncGenerator<string> {
  yield csvOf([HEADINGS], { bom });
  // Two players' streams hold the matches that they played together.
  const seals = new Set<string | undefined>();
  for (const file of files) {
    try {
      for await (const piece of piecesOf(file)) {
        const { log, outcome = null } = readSound(piece) ?? {};
        const seal = log?.events.at(-1)?.hash;
        if (log && !seals.has(seal)) yield csvOf(rowsOf(log.events, outcome));
        seals.add(seal);
      }
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      reportUnreadable(error.message);
    }
  }
}

export async function run(files: string[], { bom = false }: { bom?: boolean }): Promise<void> {
  requireOneStandardInput(files);
  await pipeline(tableOf(files, bom), process.stdout, { end: false }).catch((error) => {
    if (codeOf(error) !== 'EPIPE') throw error;
  });
}
