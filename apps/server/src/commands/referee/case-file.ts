import { decodeText, JsonReader, UnreadableFile } from '@ninelives/events';

export const MAX_FILE_BYTES = 256 * 1024 * 1024;
/** Some 25,000 moves. Two bytes of a file can make a value that takes a hundred in memory. */
export const MAX_VALUES_PER_CASE = 100_000;

class CaseReader extends JsonReader {
  #cases = 0;
  #values = 0;

  nextCase(): unknown {
    this.#cases++;
    this.#values = 0;
    const written = this.value();
    if (this.forbiddenField === null) return written;
    throw new UnreadableFile('not-json', `case ${this.#cases} repeats the field "${this.forbiddenField}"`);
  }

  override value(depth?: number): unknown {
    if (++this.#values <= MAX_VALUES_PER_CASE) return super.value(depth);
    const most = MAX_VALUES_PER_CASE.toLocaleString('en');
    throw new UnreadableFile('too-large', `case ${this.#cases} holds more than ${most} values, the most that is read`);
  }
}

/** Gives `check` each case of a file, and keeps only what it returns. */
export function readCases<Kept>(bytes: Uint8Array, check: (written: unknown, index: number) => Kept): Kept[] {
  const reader = new CaseReader(decodeText(bytes, MAX_FILE_BYTES));
  if (reader.peek() === '') throw new UnreadableFile('empty', 'the file is empty');
  if (reader.peek() !== '[') throw reader.notJson('an array of cases');
  const kept: Kept[] = [];
  reader.eachItem(() => kept.push(check(reader.nextCase(), kept.length)));
  if (reader.peek() !== '') throw reader.notJson('the end of the file');
  return kept;
}
