import { once } from 'node:events';
import { gameFrom, refereeMoves } from '@ninelives/engine';
import { decodeText, JsonReader, UnreadableFile } from '@ninelives/events';
import { inputName, loadInput } from '../log-input.ts';
import { UserError } from '../user-error.ts';
import { readCase } from './cases.ts';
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

/** Prints nothing until every case is known to be possible, and then a line for each move. */
export async function refereeFile(file: string): Promise<void> {
  const cases = (await loadInput(file, parseList, MAX_BYTES)).map((written, index) => {
    const read = readCase(written);
    if (!('problem' in read)) return read;
    const title = read.title ? ` (${quoted(read.title)})` : '';
    throw new UserError(
      `${inputName(file)}: case ${index + 1}${title}: ${read.field ? `${read.field}: ` : ''}${read.problem}`,
    );
  });

  await print('[');
  for (const [index, { edition, position, moves, seed }] of cases.entries()) {
    const lines = refereeMoves(gameFrom(edition, position, seed), moves).map(
      (verdict) => `\n    ${JSON.stringify(verdict)}`,
    );
    await print(`${index > 0 ? ',' : ''}\n  [${lines.join(',')}\n  ]`);
  }
  await print('\n]\n');
}
