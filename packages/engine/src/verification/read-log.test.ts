import { gzipSync } from 'node:zlib';
import { MAX_FILE_BYTES, toJsonLines, UnreadableFile } from '@ninelives/events';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { fixtureLog, hmac } from '../../test/forgery.ts';
import { readLog } from './read-log.ts';
import { verifyLog } from './verify-log.ts';

const log = fixtureLog('zombie-en');
const text = toJsonLines(log);
const lines = text.split('\n');

const read = (content) => readLog(Buffer.from(content));
const verified = (content) => verifyLog(read(content), { hmac });
const withLine = (line, change) => lines.with(line - 1, change(lines[line - 1])).join('\n');
const utf16 = (content) => Buffer.from(content, 'utf16le');
const reversedKeys = (_, value) =>
  value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;

function failureOf(content) {
  try {
    return read(content) && null;
  } catch (error) {
    if (!(error instanceof UnreadableFile)) throw error;
    return error;
  }
}

const SAVED_FORMS = {
  'with a byte order mark': `\ufeff${text}`,
  'with CRLF': text.replaceAll('\n', '\r\n'),
  'with no final newline': text.trimEnd(),
  'with blank lines': `\n${text.replaceAll('\n', '\n \t\n')}`,
  'as UTF-16 by PowerShell': utf16(`\ufeff${text.replaceAll('\n', '\r\n')}`),
  'as UTF-16 with no mark': utf16(text),
  'as big-endian UTF-16': utf16(`\ufeff${text}`).swap16(),
  'pretty-printed': log.map((event) => JSON.stringify(event, null, 2)).join('\n'),
  'as one array': JSON.stringify(log, null, '\t'),
  'inside a case file': JSON.stringify({ dispute: { seq: 3 }, events: log, receipts: [] }),
  'with reordered keys': log.map((event) => JSON.stringify(event, reversedKeys)).join('\n'),
  'in ASCII escapes': text.replace(/[^\n -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`),
  gzipped: gzipSync(text),
  'gzipped without compression': gzipSync(text.padEnd(300_000), { level: 0 }),
  'gzipped in two parts': Buffer.concat([gzipSync(text.slice(0, 9000)), gzipSync(text.slice(9000))]),
  'gzipped, with a line end added': Buffer.concat([gzipSync(text), Buffer.from('\r\n')]),
  'as gzipped UTF-16': gzipSync(utf16(`\ufeff${text}`)),
};

it.each(Object.keys(SAVED_FORMS))('a log saved %s reads like a clean one', (form) => {
  const { events, damage } = read(SAVED_FORMS[form]);

  expect({ events, damage }).toEqual({ events: log, damage: null });
});

describe('what is no log is refused with its cause and line:', () => {
  it.each([
    ['nothing', ' \n', 'empty', null],
    ['an empty array', '[]', 'empty', null],
    ['a web page', '\n<!doctype html>', 'not-json', 2],
    ['other JSON', '{"name": "ninelives"}', 'not-a-log', 1],
    ['a lost brace', withLine(5, (line) => line.slice(0, -1)), 'not-json', 6],
    ['a lost quote', withLine(5, (line) => line.replace(/"}$/, '}')), 'not-json', 5],
    ['a remark after the seal', `${text}done\n`, 'not-json', log.length + 1],
    ['Latin-1', Buffer.from(text, 'latin1'), 'bad-encoding', log.find(({ name }) => name === 'João').seq],
    ['half a gzip', gzipSync(text).subarray(0, 2000), 'bad-gzip', null],
    [
      'a gzip header that goes on and on',
      Buffer.concat([
        Buffer.from('1f8b0808000000000000', 'hex'),
        Buffer.alloc(1e6, 'a'),
        Buffer.of(0),
        gzipSync(text).subarray(10),
      ]),
      'bad-gzip',
      null,
    ],
    ['endless nesting', '['.repeat(100_000), 'not-json', 1],
    ['newer rules', text.replace('"rules":1', '"rules":2,"novelty":true'), 'newer-version', null],
    ['a newer format', '{"format":3,"kind":"created"}', 'newer-version', null],
    ['50,001 events', '{}\n'.repeat(50_001), 'too-many-events', null],
    ['over 16 MB', Buffer.alloc(MAX_FILE_BYTES + 1, ' '), 'too-large', null],
    ['a gzip bomb', Buffer.concat(Array(1000).fill(gzipSync(Buffer.alloc(4e6, ' ')))), 'too-large', null],
  ])('%s', (_, content, code, line) => {
    expect(failureOf(content)).toMatchObject({ code, line });
  });

  it('a gzip that is cut at any byte', () => {
    const whole = gzipSync(toJsonLines(log.slice(0, 8)));

    for (let length = 2; length < whole.length; length++) {
      expect(failureOf(whole.subarray(0, length)), `${length} bytes`).toMatchObject({ code: 'bad-gzip' });
    }
  });

  it('a saved error of the server, which is quoted without its control codes', () => {
    expect(failureOf('{"code":"match-not-ended","message":"Not yet.\\u001b[2J"}').message).toBe(
      "line 1: this is a server's error (Not yet.\\u001b[2J), not the log of a match",
    );
  });
});

describe('a damaged log is read as far as it goes, and is unsound from there:', () => {
  it.each([
    ['a field of the wrong type', (line) => line.replace('"seq":9', '"seq":"9"')],
    ['a field given twice', (line) => line.replace('{', '{"seq":8,')],
    ['a field named __proto__', (line) => line.replace('{', '{"__proto__":{},')],
    ['an unknown kind of event', (line) => line.replace('"type":"', '"type":"un')],
    ['something other than an event', () => '[1]'],
  ])('%s', (_, change) => {
    const damaged = `\n${withLine(9, change)}`;

    expect(read(damaged).events).toEqual(log.slice(0, 8));
    expect(read(damaged).lines.at(-1)).toBe(10);
    expect(verified(damaged)).toMatchObject({ sound: false, code: 'malformed', seq: 9 });
  });

  it('with every number turned into text', () => {
    expect(verified(text.replace(/:(\d+)/g, ':"$1"'))).toMatchObject({ code: 'malformed', seq: 1 });
  });

  it('cut at any byte of a line', () => {
    const { seq } = log.find(({ player }) => player === 'nazanin');
    const [start, end] = [seq - 1, seq].map((count) => Buffer.byteLength(toJsonLines(log.slice(0, count))));

    for (let length = start; length < end - 1; length++) {
      expect(verified(Buffer.from(text).subarray(0, length))).toMatchObject({ code: 'cut-short', seq });
    }
  });

  it('with half an event after its seal', () => {
    expect(verified(`${text}{"seq":`)).toMatchObject({ sound: false, seq: log.length + 1 });
  });
});

describe('under fuzzing', () => {
  it('a mangled file is refused, is unsound or still holds the very same log, and no control code comes out', () => {
    const forms = Object.values(SAVED_FORMS).map((form) => Buffer.from(form));
    const junk = fc.oneof(fc.uint8Array({ maxLength: 4 }), fc.constantFrom(...'{}[]",:\\\n\x1b07').map(Buffer.from));
    const edit = fc.record({ at: fc.noBias(fc.nat()), removed: fc.nat(3), junk });
    const mangle = (bytes, { at, removed, junk }) =>
      Buffer.concat([bytes.subarray(0, at % bytes.length), junk, bytes.subarray((at % bytes.length) + removed)]);

    const property = fc.property(
      fc.constantFrom(...forms),
      fc.array(edit, { minLength: 1, maxLength: 3 }),
      (form, edits) => {
        const bytes = edits.reduce(mangle, form);
        const failure = failureOf(bytes);
        const verification = failure ? null : verified(bytes);
        if (verification?.sound) expect(read(bytes).events).toEqual(log);
        else expect(failure?.message ?? verification.reason).toMatch(/^\P{Cc}+$/u);
      },
    );

    fc.assert(property, { seed: 9, numRuns: Number(process.env.FUZZ_RUNS ?? 500) });
  });
});
