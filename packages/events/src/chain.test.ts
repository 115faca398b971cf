import { createHash, createHmac } from 'node:crypto';
import canonicalize from 'canonicalize';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { canonicalJson, chainOf, commitmentOf } from './chain.ts';

const SEED = '0f'.repeat(32);
const bytes = (hex) => Buffer.from(hex, 'hex');

/** The documented formula, with none of our code. */
function expectedHash(previous, event) {
  const key = createHmac('sha256', bytes(SEED)).update('chain').digest();
  return createHmac('sha256', key).update(bytes(previous)).update(canonicalize(event)).digest('hex');
}

it("the commitment is the SHA-256 of the seed's bytes", () => {
  expect(commitmentOf(SEED)).toBe(createHash('sha256').update(bytes(SEED)).digest('hex'));
});

describe('canonical JSON', () => {
  it('orders keys by UTF-16 unit at every depth, and leaves out what is undefined', () => {
    const value = { '\ufb33': 1, '😼': { b: [2, 1], a: null }, 9: 0, 10: 0, gone: undefined };

    expect(canonicalJson(value)).toBe('{"10":0,"9":0,"😼":{"a":null,"b":[2,1]},"\ufb33":1}');
  });

  it('agrees with another implementation of RFC 8785', () => {
    const values = fc.array(fc.jsonValue({ stringUnit: 'binary' }));

    fc.assert(
      fc.property(values, (value) => canonicalJson(value) === canonicalize(value)),
      { seed: 1, numRuns: 300 },
    );
  });
});

describe("an event's hash", () => {
  const first = { seq: 1, at: 5, type: 'joined', seat: 0, name: 'گربه "Zoë" 😼', player: null, entropy: '\u2028\\\n' };
  const second = { type: 'passed', seat: 1, seq: 2, at: 6, move: { type: 'pass' }, by: 'player' };
  const link = chainOf(SEED);

  it('covers the first event alone', () => {
    expect(link('', first)).toEqual({ ...first, hash: expectedHash('', first) });
  });

  it("covers the previous hash's bytes and then the event", () => {
    const previous = expectedHash('', first);

    expect(link(previous, second).hash).toBe(expectedHash(previous, second));
  });

  it('cannot be made without the seed', () => {
    expect(chainOf('f0'.repeat(32))('', first).hash).not.toBe(link('', first).hash);
  });
});
