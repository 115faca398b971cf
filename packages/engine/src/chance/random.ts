import { hmac } from '@noble/hashes/hmac.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, hexToBytes, utf8ToBytes } from '@noble/hashes/utils.js';

export interface Random {
  /** A whole number from 0 to `bound` − 1, each as likely as the next. */
  below(bound: number): number;
}

const WORD_RANGE = 2 ** 32;
const WORD_BYTES = 4;

/** Reads big-endian 32-bit words from HMAC-SHA256(seed, "<label>:<block>"), for block 0, 1, 2 and so on. */
export function randomStream(seed: string, label: string): Random {
  let block: DataView | undefined;
  let blocksMade = 0;
  let offset = 0;

  function nextWord(): number {
    if (!block || offset === block.byteLength) {
      const bytes = hmac(sha256, hexToBytes(seed), utf8ToBytes(`${label}:${blocksMade++}`));
      block = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
      offset = 0;
    }
    offset += WORD_BYTES;
    return block.getUint32(offset - WORD_BYTES);
  }

  return {
    below(bound) {
      if (!(bound >= 1)) throw new RangeError('There is nothing to choose from.');
      // Words past the last whole multiple of the bound would favour small results.
      const fairRange = WORD_RANGE - (WORD_RANGE % bound);
      let word = nextWord();
      while (word >= fairRange) word = nextWord();
      return word % bound;
    },
  };
}

/** A seed for what must be repeatable rather than secret. */
export const seedFromText = (text: string): string => bytesToHex(sha256(utf8ToBytes(text)));

export const pick = <Item>(items: readonly Item[], random: Random): Item => items[random.below(items.length)] as Item;

/** Fisher–Yates, from the last place down. */
export function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
  const result = [...items];
  for (let place = result.length - 1; place > 0; place--) {
    const other = random.below(place + 1);
    [result[place], result[other]] = [result[other] as Item, result[place] as Item];
  }
  return result;
}

/** Every order that a shuffle could give, starting with the present one. */
export const orderings = <Item>(items: readonly Item[]): Item[][] =>
  items.length <= 1
    ? [[...items]]
    : items.flatMap((first, index) => orderings(items.toSpliced(index, 1)).map((rest) => [first, ...rest]));

/** True with the given chance, to the nearest thousandth. */
export const happens = (chance: number, random: Random): boolean =>
  chance > 0 && random.below(1000) < Math.round(chance * 1000);
