import { once } from 'node:events';
import { deserialize, serialize } from 'node:v8';
import { gameFrom, refereeMoves, type Verdict } from '@ninelives/engine';
import { printable } from '@ninelives/events';
import { UserError } from '../../platform/errors.ts';
import { inputName, loadInput } from '../log-input.ts';
import { quoted } from '../spelling.ts';
import { MAX_FILE_BYTES, readCases } from './case-file.ts';
import { type Case, readCase } from './cases.ts';
import { whyMalformed } from './malformed-move.ts';

async function print(text: string): Promise<void> {
  if (!process.stdout.write(text)) await once(process.stdout, 'drain');
}

function checked(file: string, written: unknown, index: number): Case {
  const read = readCase(written);
  if (!('problem' in read)) return read;
  const place = `case ${index + 1}${read.title ? ` (${quoted(read.title)})` : ''}`;
  throw new UserError([inputName(file), place, read.field, read.problem].filter(Boolean).join(': '));
}

const isMalformed = (verdict: Verdict) => 'refused' in verdict && verdict.refused === 'malformed-move';

/** Prints nothing until every case is known to be possible, and then a line for each move. */
export async function refereeFile(file: string): Promise<void> {
  // A case waits its turn as bytes, which take a small part of the memory that its objects would.
  const pack = (written: unknown, index: number) => serialize(checked(file, written, index));
  const cases = await loadInput(file, (bytes) => readCases(bytes, pack), MAX_FILE_BYTES);
  let firstMalformed: string | undefined;

  await print('[');
  for (const [index, packed] of cases.entries()) {
    const { position, moves, seed, ...rules }: Case = deserialize(packed);
    const verdicts = refereeMoves(gameFrom(rules, position, seed), moves);
    const lines = verdicts.map((verdict) => `\n    ${JSON.stringify(verdict)}`);
    await print(`${index > 0 ? ',' : ''}\n  [${lines.join(',')}\n  ]`);
    const move = verdicts.findIndex(isMalformed);
    if (move >= 0) firstMalformed ??= `case ${index + 1}: moves[${move}]: ${whyMalformed(moves[move])}`;
  }
  await print('\n]\n');
  if (firstMalformed) console.error(`ninelives: the first malformed move is in ${printable(firstMalformed)}`);
}
