import { once } from 'node:events';
import { gameFrom, refereeMoves, type Verdict } from '@ninelives/engine';
import { decodeText, JsonReader, printable, UnreadableFile } from '@ninelives/events';
import { UserError } from '../../platform/user-error.ts';
import { inputName, loadInput } from '../log-input.ts';
import { type Case, readCase } from './cases.ts';
import { whyMalformed } from './malformed-move.ts';
import { quoted } from './spelling.ts';

const MAX_BYTES = 256 * 1024 * 1024;

function parseList(bytes: Uint8Array): unknown[] {
  const reader = new JsonReader(decodeText(bytes, MAX_BYTES));
  if (reader.peek() === '') throw new UnreadableFile('empty', 'the file is empty');
  if (reader.peek() !== '[') throw reader.notJson('an array of cases');
  const items: unknown[] = [];
  reader.eachItem(() => {
    items.push(reader.value());
    if (reader.forbiddenField === null) return;
    throw new UnreadableFile('not-json', `case ${items.length} repeats the field "${reader.forbiddenField}"`);
  });
  if (reader.peek() !== '') throw reader.notJson('the end of the file');
  return items;
}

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
  const cases = (await loadInput(file, parseList, MAX_BYTES)).map((written, index) => checked(file, written, index));
  let firstMalformed: string | undefined;

  await print('[');
  for (const [index, { edition, position, moves, seed }] of cases.entries()) {
    const verdicts = refereeMoves(gameFrom(edition, position, seed), moves);
    const lines = verdicts.map((verdict) => `\n    ${JSON.stringify(verdict)}`);
    await print(`${index > 0 ? ',' : ''}\n  [${lines.join(',')}\n  ]`);
    const move = verdicts.findIndex(isMalformed);
    if (move >= 0) firstMalformed ??= `case ${index + 1}: moves[${move}]: ${whyMalformed(moves[move])}`;
  }
  await print('\n]\n');
  if (firstMalformed) console.error(`ninelives: the first malformed move is in ${printable(firstMalformed)}`);
}
