// "Commitment, chain and seal" and "Chance" of docs/log-format.md, with Node and a library's curve.
import { createHash, createHmac, createPublicKey, verify } from 'node:crypto';
import { ed25519 } from '@noble/curves/ed25519.js';

const bytes = (hex) => Buffer.from(hex, 'hex');
const mac = (key, ...parts) => parts.reduce((hmac, part) => hmac.update(part), createHmac('sha256', key)).digest();

const sortedKeys = (_, value) =>
  value?.constructor === Object
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;

export const commitmentOf = (seed) => createHash('sha256').update(bytes(seed)).digest('hex');

export const hashOf = (seed, previous, event) =>
  mac(mac(bytes(seed), 'chain'), bytes(previous), JSON.stringify(event, sortedKeys)).toString('hex');

function isOfOrderL(hex) {
  const point = ed25519.Point.fromHex(hex);
  return point.isTorsionFree() && !point.isSmallOrder();
}

export function sealHolds(match, { seq, hash }, { key, signature }) {
  if (!isOfOrderL(key) || !isOfOrderL(signature.slice(0, 64))) return false;
  const jwk = { kty: 'OKP', crv: 'Ed25519', x: bytes(key).toString('base64url') };
  const text = Buffer.from(`ninelives-seal:${match}:${seq}:${hash}`);
  return verify(null, text, createPublicKey({ key: jwk, format: 'jwk' }), bytes(signature));
}

export function streamOf(seed, label) {
  let words = 0;
  const word = () => mac(bytes(seed), `${label}:${words >> 3}`).readUInt32BE((words++ % 8) * 4);
  function below(n) {
    const drawn = word();
    return drawn < 2 ** 32 - (2 ** 32 % n) ? drawn % n : below(n);
  }
  function shuffle(items) {
    const list = [...items];
    for (let i = list.length - 1; i >= 1; i--) {
      const j = below(i + 1);
      [list[i], list[j]] = [list[j], list[i]];
    }
    return list;
  }
  return { below, shuffle, pick: (list) => list[below(list.length)] };
}
