// Node's own HMAC and Ed25519, which are many times faster than the portable ones and give the same bytes.
import { createHmac, createPrivateKey, createPublicKey, sign, verify } from 'node:crypto';
import { verifyLog } from '@ninelives/engine';
import { type Hmac, hasPrimeOrder, type SignatureCheck, type Signer } from '@ninelives/events';

// The DER wrapping that Node wants around a raw key.
const PRIVATE_KEY_PREFIX = '302e020100300506032b657004220420';
const PUBLIC_KEY_PREFIX = '302a300506032b6570032100';

const fromHex = (hex: string) => Buffer.from(hex, 'hex');

export const nativeHmac: Hmac = (key, prefixHex, text) =>
  createHmac('sha256', key).update(prefixHex, 'hex').update(text).digest('hex');

export function nativeSigner(secretKey: string): Signer {
  const privateKey = createPrivateKey({ key: fromHex(PRIVATE_KEY_PREFIX + secretKey), format: 'der', type: 'pkcs8' });
  const publicKey = createPublicKey(privateKey).export({ format: 'der', type: 'spki' }).toString('hex');
  return {
    key: publicKey.slice(PUBLIC_KEY_PREFIX.length),
    sign: (text) => sign(null, Buffer.from(text), privateKey).toString('hex'),
  };
}

const NEUTRAL_POINT = `01${'00'.repeat(31)}`;

/** The order of a key is dear to find, and one key signs log after log. */
let lastGoodKey: string | undefined;

/** Gives the verdicts of `portableSignatureCheck`. Under a good key, Node itself refuses every bad R but the neutral one. */
export const nativeSignatureCheck: SignatureCheck = (key, signature, text) => {
  if (key !== lastGoodKey && !hasPrimeOrder(key)) return false;
  lastGoodKey = key;
  const publicKey = { key: fromHex(PUBLIC_KEY_PREFIX + key), format: 'der', type: 'spki' } as const;
  return !signature.startsWith(NEUTRAL_POINT) && verify(null, Buffer.from(text), publicKey, fromHex(signature));
};

export const verifyNatively: typeof verifyLog = (log, options) =>
  verifyLog(log, { ...options, hmac: nativeHmac, checkSignature: nativeSignatureCheck });
