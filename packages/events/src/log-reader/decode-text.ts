import { Gunzip } from 'fflate';
import { UnreadableFile } from './unreadable-file.ts';

const MB = 1024 * 1024;

export const MAX_FILE_BYTES = 16 * MB;

// Deflate expands at most about 1,000 times, so one step cannot overshoot the limit by more than 4 MB.
const GZIP_STEP_BYTES = 4096;
// An unfinished header is scanned again at every step, so an endless one would take minutes.
const MAX_STEPS_WITHOUT_OUTPUT = 32;
const SHORTEST_GZIP_BYTES = 20;

const tooLarge = (maxBytes: number) =>
  new UnreadableFile('too-large', `the file holds more than ${maxBytes / MB} MB, the most that is read`);

/** A whole gzip ends with the size of its last member, perhaps before a stray line end. fflate does not check it. */
function endsWithSize(bytes: Uint8Array, size: number): boolean {
  if (bytes.length < SHORTEST_GZIP_BYTES) return false;
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  return [0, 1, 2].some((stray) => view.getUint32(bytes.length - stray - 4, true) === size);
}

function gunzipped(bytes: Uint8Array, maxBytes: number): Uint8Array {
  const chunks: Uint8Array[] = [];
  let size = 0;
  let memberStart = 0;
  let idleSteps = 0;
  const gunzip = new Gunzip((chunk) => {
    if (chunk.length === 0) return;
    idleSteps = 0;
    size += chunk.length;
    if (size > maxBytes) throw tooLarge(maxBytes);
    chunks.push(chunk);
  });
  gunzip.onmember = () => {
    memberStart = size;
  };
  try {
    for (let start = 0; start < bytes.length; start += GZIP_STEP_BYTES) {
      if (idleSteps++ > MAX_STEPS_WITHOUT_OUTPUT) throw new RangeError('The gzip data leads nowhere.');
      gunzip.push(bytes.subarray(start, start + GZIP_STEP_BYTES), start + GZIP_STEP_BYTES >= bytes.length);
    }
    if (!endsWithSize(bytes, size - memberStart)) throw new RangeError('The gzip data is cut short.');
  } catch (error) {
    if (error instanceof UnreadableFile) throw error;
    throw new UnreadableFile('bad-gzip', 'the gzip data is damaged or incomplete; copy or download the file again');
  }
  const whole = new Uint8Array(size);
  let offset = 0;
  for (const chunk of chunks) {
    whole.set(chunk, offset);
    offset += chunk.length;
  }
  return whole;
}

export const isGzip = ([first, second]: Uint8Array): boolean => first === 0x1f && second === 0x8b;

/** JSON starts with an ASCII character, so UTF-16 shows itself by a zero byte even with no byte order mark. */
export function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) return 'utf-16be';
  return 'utf-8';
}

/** The text of a file in UTF-8 or UTF-16, gzipped or not, less its byte order mark. Throws `UnreadableFile`. */
export function decodeText(file: Uint8Array, maxBytes = MAX_FILE_BYTES): string {
  if (file.length > maxBytes) throw tooLarge(maxBytes);
  const bytes = isGzip(file) ? gunzipped(file, maxBytes) : file;
  const encoding = encodingOf(bytes);
  try {
    // As a stream, so that a file that ends inside a character reads as one that is cut short.
    return new TextDecoder(encoding, { fatal: true }).decode(bytes, { stream: true });
  } catch {
    const lenient = new TextDecoder(encoding).decode(bytes);
    const line = lenient.slice(0, lenient.indexOf('\ufffd')).split('\n').length;
    throw new UnreadableFile('bad-encoding', 'this is not UTF-8 or UTF-16 text; save the file as UTF-8', line);
  }
}
