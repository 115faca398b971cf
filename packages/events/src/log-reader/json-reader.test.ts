import fc from 'fast-check';
import { expect, it } from 'vitest';
import { JsonReader, UnfinishedJson } from './json-reader.ts';

const texts = fc
  .tuple(fc.jsonValue({ maxDepth: 4, stringUnit: 'binary' }), fc.constantFrom(0, 2, '\t'))
  .map(([value, indent]) => JSON.stringify([value], null, indent))
  .filter((text) => !text.includes('__proto__'));

it('any JSON reads as JSON.parse reads it', () => {
  fc.assert(
    fc.property(texts, (text) => {
      expect(new JsonReader(text).value()).toEqual(JSON.parse(text));
    }),
    { seed: 9, numRuns: 500 },
  );
});

it('JSON that is cut anywhere is unfinished, not wrong', () => {
  fc.assert(
    fc.property(texts, fc.nat(), (text, cut) => {
      expect(() => new JsonReader(text.slice(0, cut % text.length)).value()).toThrow(UnfinishedJson);
    }),
    { seed: 9, numRuns: 500 },
  );
});

it.each(['\n', '\r\n', '\r'])('an error names its line where lines end in %j', (end) => {
  expect(() => new JsonReader(['{', '"a": 1,', "'b': 2}"].join(end)).value()).toThrow(
    `line 3: expected a field name in double quotes but found "'b': 2}"`,
  );
});
