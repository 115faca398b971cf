import { hmac } from '@noble/hashes/hmac.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, concatBytes, hexToBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import { stringify } from 'safe-stable-stringify';
import type { MatchEvent, UnchainedEvent } from './events.ts';

/** HMAC-SHA256, in hex, of the bytes of `prefixHex` followed by `text` as UTF-8. */
export type Hmac = (key: Uint8Array, prefixHex: string, text: string) => string;

/** Runs anywhere. Node's own is several times faster, so the server passes that in. */
export const portableHmac: Hmac = (key, prefixHex, text) =>
  bytesToHex(hmac(sha256, key, concatBytes(hexToBytes(prefixHex), utf8ToBytes(text))));

/** RFC 8785 JSON: keys in UTF-16 order, with `JSON.stringify`'s strings and numbers. */
export const canonicalJson = (value: object): string => stringify(value) ?? '';

export const commitmentOf = (seed: string): string => bytesToHex(sha256(hexToBytes(seed)));

/** A running digest of events as a viewer was sent them, which needs no seed. `previous` is '' for the first. */
export const nextDigest = (previous: string, event: MatchEvent): string =>
  bytesToHex(sha256(concatBytes(hexToBytes(previous), utf8ToBytes(canonicalJson(event)))));

/** Gives an event its hash. `previous` is the hash before it, or '' for the first event. */
export type Link = (previous: string, event: UnchainedEvent) => MatchEvent;

/** The chain is keyed from the seed, so that a live hash cannot be used to test guesses at a hidden card. */
export function chainOf(seed: string, mac: Hmac = portableHmac): Link {
  const key = hexToBytes(mac(hexToBytes(seed), '', 'chain'));
  // Not a spread, which V8 is slow to add a field to.
  return (previous, event) => Object.assign({}, event, { hash: mac(key, previous, canonicalJson(event)) });
}
