import { createHash } from 'node:crypto';
import { parseJson } from '@ninelives/events';
import * as z from 'zod';
import { isKnownMigration } from '../migrations/migrate.ts';
import { UserError } from '../platform/errors.ts';
import { plainBytes } from '../platform/plain-bytes.ts';
import { BACKUP_VERSION, endSchema, type Header, headerSchema, headingSchema, ROWS_AT_ONCE } from './format.ts';
import { KEPT_TABLES } from './tables.ts';

export interface Batch {
  table: string;
  rows: Record<string, unknown>[];
}

/** What is wrong with a file. It never quotes the file, which holds secrets. */
export class BadBackup extends UserError {}

const rowSchema = z.record(z.string(), z.unknown());

/** Reads a backup in pieces. It is known to be whole only once `batches` has come to its end. */
export class BackupReader {
  readonly #lines: AsyncIterator<string>;
  readonly #checksum = createHash('sha256');
  #lineNumber = 0;

  constructor(lines: AsyncIterator<string>) {
    this.#lines = lines;
  }

  async header(): Promise<Header> {
    const first = await this.#next();
    if (first === null) throw new BadBackup('the file is empty');
    if (Object(first).backup !== 'ninelives') throw new BadBackup('this is not a file from `ninelives backup`');
    const header = Object(first).version > BACKUP_VERSION ? null : this.#as(headerSchema, first);
    if (!header || !isKnownMigration(header.schema)) {
      throw new BadBackup('a newer release made this backup, so upgrade Nine Lives');
    }
    return header;
  }

  async *batches(): AsyncGenerator<Batch> {
    for (;;) {
      const sha256 = this.#checksum.copy().digest('hex');
      const entry = this.#as(z.union([headingSchema, endSchema]), await this.#next());
      if ('sha256' in entry) {
        if (entry.sha256 !== sha256) throw new BadBackup('the checksum is wrong, so the backup was changed or damaged');
        if ((await this.#next()) !== null) throw new BadBackup('the file goes on after the end of the backup');
        return;
      }
      if (!KEPT_TABLES.includes(entry.table)) throw this.damage();
      for (let left = entry.rows; left > 0; left -= ROWS_AT_ONCE) {
        const rows: Batch['rows'] = [];
        while (rows.length < Math.min(left, ROWS_AT_ONCE)) rows.push(this.#as(rowSchema, await this.#next()));
        yield { table: entry.table, rows };
      }
    }
  }

  damage(): BadBackup {
    return new BadBackup(`the backup is damaged or cut short, at or before line ${this.#lineNumber}`);
  }

  /** Null at the end of the file, and undefined for a line that is not JSON. */
  async #next(): Promise<unknown> {
    const { done, value } = await this.#lines.next();
    if (done) return null;
    this.#lineNumber++;
    this.#checksum.update(`${value}\n`);
    return parseJson(value) ?? undefined;
  }

  #as<Value>(schema: z.ZodType<Value>, value: unknown): Value {
    const parsed = schema.safeParse(value);
    if (!parsed.success) throw this.damage();
    return parsed.data;
  }
}

/** Far above any row, so that a file of some other kind is not read whole into memory. */
const MAX_LINE_LENGTH = 1024 * 1024;

/** The lines of a file, gzipped or not, without blank ones and whatever the line endings. */
export async function* linesOf(source: AsyncIterable<Buffer>): AsyncGenerator<string> {
  const decoder = new TextDecoder();
  let rest = '';
  for await (const chunk of plainBytes(source)) {
    const lines = (rest + decoder.decode(chunk, { stream: true })).split(/[\r\n]/);
    rest = lines.pop() ?? '';
    for (const line of lines) if (line.trim()) yield line.trim();
    if (rest.length > MAX_LINE_LENGTH) break;
  }
  if (rest.trim()) yield rest.trim();
}
