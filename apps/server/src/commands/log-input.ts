import { createReadStream } from 'node:fs';
import { readLog } from '@ninelives/engine';
import { type LogFile, MAX_FILE_BYTES, UnreadableFile } from '@ninelives/events';
import { codeOf, messageOf, UserError } from '../platform/errors.ts';

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file',
  EISDIR: 'this is a folder; name a file in it',
  EACCES: 'you have no permission to read it',
};

export const causeInWords = (error: unknown): string => CAUSES[String(codeOf(error))] ?? messageOf(error);

export const inputName = (file: string): string => (file === '-' ? 'standard input' : file);

export function requireOneStandardInput(files: readonly string[]): void {
  if (files.filter((file) => file === '-').length > 1) throw new UserError('standard input can be read only once');
}

/** Reads no further than the size limit, so that a huge or endless input is refused at once. */
async function readBounded(file: string, maxBytes: number): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of file === '-' ? process.stdin : createReadStream(file)) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > maxBytes) break;
  }
  return Buffer.concat(chunks);
}

/** Gives `parse` a file, or standard input for `-`. A `UserError` names the file, and has the failure as its cause. */
export async function loadInput<Content>(
  file: string,
  parse: (bytes: Uint8Array) => Content,
  maxBytes = MAX_FILE_BYTES,
): Promise<Content> {
  const bytes = await readBounded(file, maxBytes).catch((cause) => {
    throw new UserError(`${inputName(file)}: ${causeInWords(cause)}`, { cause });
  });
  try {
    return parse(bytes);
  } catch (cause) {
    throw cause instanceof UnreadableFile ? new UserError(`${inputName(file)}: ${cause.message}`, { cause }) : cause;
  }
}

export const loadLog = (file: string): Promise<LogFile> => loadInput(file, readLog);
