import { createPublicKey, verify } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { chainOf } from './chain.ts';
import { chainEvents, toJsonLines } from './log-writer.ts';
import { portableSignatureCheck, portableSigner, receiptSchema, signReceipt } from './signatures.ts';

const signer = portableSigner('11'.repeat(32));
const writer = { match: 'm1', link: chainOf('22'.repeat(32)), signer };
const HEAD = '33'.repeat(32);

function nodeAccepts({ key, signature }, text) {
  const jwk = { kty: 'OKP', crv: 'Ed25519', x: Buffer.from(key, 'hex').toString('base64url') };
  return verify(null, Buffer.from(text), createPublicKey({ key: jwk, format: 'jwk' }), Buffer.from(signature, 'hex'));
}

describe('chaining', () => {
  const passes = [7, 8].map((seq) => ({ seq, at: 1, type: 'passed', seat: 0 }));

  it('links each event to the one before it, and adds no seal while the match goes on', () => {
    const first = writer.link(HEAD, passes[0]);

    expect(chainEvents(writer, HEAD, passes)).toEqual([first, writer.link(first.hash, passes[1])]);
  });

  it.each([
    { type: 'won', seat: 1 },
    { type: 'cancelled', reason: 'closed' },
  ])('follows $type with a seal, which signs it and is chained in its turn', (fact) => {
    const [last, { hash, ...seal }, ...rest] = chainEvents(writer, HEAD, [{ seq: 9, at: 4, ...fact }]);

    expect([seal, rest]).toMatchObject([{ seq: 10, at: 4, type: 'sealed', key: signer.key }, []]);
    expect(nodeAccepts(seal, `ninelives-seal:m1:9:${last.hash}`)).toBe(true);
    expect(hash).toBe(writer.link(last.hash, seal).hash);
  });

  it('is written as one event a line, whatever a name holds', () => {
    expect(toJsonLines([{ name: 'a\nb' }, { seq: 2 }])).toBe('{"name":"a\\nb"}\n{"seq":2}\n');
  });
});

describe('a receipt', () => {
  const receipt = signReceipt('m1', { seq: 9, hash: HEAD, card: 'defuse' }, signer);
  const text = `ninelives-receipt:m1:9:${HEAD}`;

  it('signs the head, and holds nothing else of its event', () => {
    expect(receiptSchema.strict().parse(receipt)).toMatchObject({ match: 'm1', seq: 9, hash: HEAD, key: signer.key });
    expect(nodeAccepts(receipt, text)).toBe(true);
  });

  it('holds for its own text and key alone, and so never as a seal', () => {
    const { key, signature } = receipt;

    expect(portableSignatureCheck(key, signature, text)).toBe(true);
    expect(portableSignatureCheck(key, signature, text.replace('receipt', 'seal'))).toBe(false);
    expect(portableSignatureCheck(portableSigner('44'.repeat(32)).key, signature, text)).toBe(false);
  });

  it.each([
    ['no point of the curve', 'ff'.repeat(32), 'ff'.repeat(64)],
    ['the neutral point, for which any text would verify', `01${'00'.repeat(31)}`, `01${'00'.repeat(63)}`],
  ])('does not hold under a key that is %s', (_, key, signature) => {
    expect(portableSignatureCheck(key, signature, text)).toBe(false);
  });
});
