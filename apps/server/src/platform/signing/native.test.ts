import { portableSignatureCheck } from '@ninelives/events';
import { expect, it } from 'vitest';
import { ODD_SIGNERS, UNTAMPERED } from '../../../../../packages/engine/test/odd-signatures.ts';
import { nativeSignatureCheck, nativeSigner } from './native.ts';

// Enough that, under a key with a part of order 8, some pass a check that has no cofactor.
const TEXTS = Array.from({ length: 24 }, (_, index) => `text ${index}`);

const verdictsOn = ({ key, sign }) =>
  new Set(
    TEXTS.flatMap((text) =>
      [nativeSignatureCheck, portableSignatureCheck].map((check) => check(key, sign(text), text)),
    ),
  );

it('the server and the browser both accept an honest signature', () => {
  expect([UNTAMPERED, nativeSigner('11'.repeat(32))].map(verdictsOn)).toEqual([new Set([true]), new Set([true])]);
});

it.each(Object.entries(ODD_SIGNERS))('the server and the browser both refuse a signature with %s', (_, signer) => {
  expect(verdictsOn(signer)).toEqual(new Set([false]));
});
