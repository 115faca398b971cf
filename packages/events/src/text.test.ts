import { describe, expect, it } from 'vitest';
import * as z from 'zod';
import { firstProblem, hexSchema, idSchema, nameSchema, printable, storableText } from './text.ts';

const accepts = (schema, value) => schema.safeParse(value).success;

describe('a name', () => {
  it.each(['Zoë', 'می\u200cخواهم', '👩\u200d🚀', '<b>"\';--', 'x'.repeat(32), '⠁⠙⠁', 'A\u2800', 'e\u0301', '.'])(
    'may be %j',
    (name) => {
      expect(nameSchema.parse(name)).toBe(name);
    },
  );

  it('loses the space around it', () => {
    expect(nameSchema.parse('  Ana Bo\n')).toBe('Ana Bo');
  });

  it.each([
    [' ', 'must not be empty'],
    ['x'.repeat(33), 'must be at most 32 characters'],
    ['a\nb', 'must not hold control characters'],
    ['a\u001b[2J', 'must not hold control characters'],
    ['a\u2028b', 'must not hold control characters'],
    ['a\ud800', 'must not hold control characters'],
    ['\u200b\u3164', 'must be visible'],
    ['\u2800', 'must be visible'],
    ['\u2800 \u200d\u2800\ufe0f', 'must be visible'],
    ['\u{1d159}\u{13441}\ufffc', 'must be visible'],
    ['\ufff9\u0301\uffff', 'must be visible'],
  ])('may not be %j, since it %s', (name, problem) => {
    expect(firstProblem(z.object({ name: nameSchema }).safeParse({ name }).error)).toBe(`name: ${problem}`);
  });
});

describe('storable text', () => {
  it('is anything but U+0000 and lone surrogates', () => {
    const texts = ['', 'a\n\u001b😼', 'a\0', '\ud83d', '\ude3c\ud83d'];

    expect(texts.map((text) => accepts(storableText(8), text))).toEqual([true, true, false, false, false]);
  });

  it('is measured in characters, of which an emoji is one', () => {
    expect([4, 5].map((count) => accepts(storableText(4), '😼'.repeat(count)))).toEqual([true, false]);
  });
});

it('an id is safe in a path and in a subject, and hex is lower-case and whole', () => {
  expect(['a-B_9', '', 'a.b', 'a/b', 'a\n', '*'].filter((id) => accepts(idSchema, id))).toEqual(['a-B_9']);
  expect(['0aff', '0AFF', '0af', '0aff\n'].filter((hex) => accepts(hexSchema(2), hex))).toEqual(['0aff']);
});

it('printable text shows what a terminal would obey, and leaves the rest', () => {
  expect(printable('a\u001b[2J\r\n\u009b\u202e\ud800')).toBe('a\\u001b[2J\\u000d\\u000a\\u009b\\u202e\\ud800');
  expect(printable('می\u200cخواهم 😼')).toBe('می\u200cخواهم 😼');
});
