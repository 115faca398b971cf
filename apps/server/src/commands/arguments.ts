import { InvalidArgumentError, Option } from 'commander';

/** A parser for a flag that takes a whole number. */
export const wholeNumber = (min: number, max: number) => (text: string) => {
  const number = /^\d+$/.test(text) ? Number(text) : Number.NaN;
  if (!(number >= min && number <= max)) throw new InvalidArgumentError(`Give a whole number from ${min} to ${max}.`);
  return number;
};

export const dataOption = (): Option =>
  new Option('--data <dir>', 'the folder of the embedded database (default: NINELIVES_DATA, or ./data)');

export function publicKey(text: string): string {
  if (!/^[0-9a-f]{64}$/i.test(text.trim())) throw new InvalidArgumentError('Give the 64 hex digits of /api/key.');
  return text.trim().toLowerCase();
}

export const earlierKeysOption = (): Option =>
  new Option('--key <hex>', 'an earlier public key of this server, whose seals also count; may be repeated').argParser(
    (key: string, earlier: string[] = []) => [...earlier, publicKey(key)],
  );

/** The events package's `MAX_SEATS`. Importing that would make `--help` load every schema. */
export const MOST_SEATS = 10;
