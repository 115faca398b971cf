// Signatures that only the holder of a key can make, and on which Ed25519 libraries disagree.
import { createHash } from 'node:crypto';
import { ED25519_TORSION_SUBGROUP, ed25519 } from '@noble/curves/ed25519.js';

const { Point } = ed25519;
const L = Point.Fn.ORDER;
const ORDER_8 = ED25519_TORSION_SUBGROUP.map((hex) => Point.fromHex(hex)).find(
  (point) => !point.double().double().is0(),
);

const littleEndian = (number) => Buffer.from(number.toString(16).padStart(64, '0'), 'hex').reverse().toString('hex');
const times = (scalar) => (scalar === 0n ? Point.ZERO : Point.BASE.multiply(scalar));

/** RFC 8032's signing, with its numbers and points open to tampering. */
function signer({ secret = 12345n, nonce = 67890n, inKey = Point.ZERO, inR = Point.ZERO, addedToS = 0n } = {}) {
  const key = times(secret).add(inKey).toHex();
  const R = times(nonce).add(inR).toHex();
  function sign(text) {
    const hash = createHash('sha512').update(R, 'hex').update(key, 'hex').update(text).digest();
    const k = BigInt(`0x${hash.reverse().toString('hex')}`) % L;
    return R + littleEndian(((nonce + k * secret) % L) + addedToS);
  }
  return { key, sign };
}

export const UNTAMPERED = signer();

export const ODD_SIGNERS = {
  'an R with a part of small order': signer({ inR: ORDER_8 }),
  'a key with a part of small order': signer({ inKey: ORDER_8 }),
  'a key of small order': signer({ secret: 0n, inKey: ORDER_8 }),
  'the neutral point as its key': signer({ secret: 0n }),
  'the neutral point as its R': signer({ nonce: 0n }),
  'an S that is not reduced': signer({ addedToS: L }),
};
