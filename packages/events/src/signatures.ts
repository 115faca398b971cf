import { ed25519 } from '@noble/curves/ed25519.js';
import { bytesToHex, hexToBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import * as z from 'zod';
import { hexSchema, idSchema } from './text.ts';

/** An Ed25519 key pair; the key and the signatures are in hex. */
export interface Signer {
  key: string;
  sign(text: string): string;
}

export type SignatureCheck = (key: string, signature: string, text: string) => boolean;

/** The last event of a log, or of as much of it as exists. */
export interface Head {
  seq: number;
  hash: string;
}

export const receiptSchema = z.object({
  match: idSchema,
  seq: z.int().min(1),
  hash: hexSchema(32),
  key: hexSchema(32),
  signature: hexSchema(64),
});
export type Receipt = z.infer<typeof receiptSchema>;

export const sealText = (match: string, { seq, hash }: Head): string => `ninelives-seal:${match}:${seq}:${hash}`;
export const receiptText = (match: string, { seq, hash }: Head): string => `ninelives-receipt:${match}:${seq}:${hash}`;

export function portableSigner(secretKey: string): Signer {
  const secret = hexToBytes(secretKey);
  return {
    key: bytesToHex(ed25519.getPublicKey(secret)),
    sign: (text) => bytesToHex(ed25519.sign(utf8ToBytes(text), secret)),
  };
}

/** Whether these bytes are the canonical form of a point of order L, as an honest signer's key and R always are. */
export function hasPrimeOrder(pointHex: string): boolean {
  try {
    const point = ed25519.Point.fromHex(pointHex, false);
    return !point.is0() && point.isTorsionFree();
  } catch {
    return false;
  }
}

/** Ed25519 libraries disagree on points of any other order, so those are refused before a library is asked. */
export const portableSignatureCheck: SignatureCheck = (key, signature, text) =>
  hasPrimeOrder(key) &&
  hasPrimeOrder(signature.slice(0, 64)) &&
  ed25519.verify(hexToBytes(signature), utf8ToBytes(text), hexToBytes(key), { zip215: false });

export function signReceipt(match: string, { seq, hash }: Head, signer: Signer): Receipt {
  return { match, seq, hash, key: signer.key, signature: signer.sign(receiptText(match, { seq, hash })) };
}
