import { createHash, randomBytes } from 'node:crypto';

// Hex, so that an id never starts with a dash; 80 bits, since the id is all that guards an unlisted match.
const ID_BYTES = 10;

export const newId = (): string => randomBytes(ID_BYTES).toString('hex');

/** An id that every node works out alike. */
export const derivedId = (text: string): string =>
  createHash('sha256').update(text).digest().toString('hex', 0, ID_BYTES);
