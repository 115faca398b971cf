// "Commitment, chain and seal" and "Chance" of docs/log-format.md, with nothing but Node.
import { createHash, createHmac, createPublicKey, verify } from 'node:crypto';
import { readFileSync } from 'node:fs';

const bytes = (hex) => Buffer.from(hex, 'hex');
const mac = (key, ...parts) => parts.reduce((hmac, part) => hmac.update(part), createHmac('sha256', key)).digest();

const sortedKeys = (_, value) =>
  value?.constructor === Object
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;

export const commitmentOf = (seed) => createHash('sha256').update(bytes(seed)).digest('hex');

export const hashOf = (seed, previous, event) =>
  mac(mac(bytes(seed), 'chain'), bytes(previous), JSON.stringify(event, sortedKeys)).toString('hex');

export function sealHolds(match, { seq, hash }, { key, signature }) {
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

const page = readFileSync(new URL('../../../../docs/log-format.md', import.meta.url), 'utf8');
const [editions, , ...deckRows] = /generated: decks -->\n(.*?)\n<!--/s
  .exec(page)[1]
  .split('\n')
  .map((line) =>
    line
      .replaceAll('`', '')
      .split(/ *\| */)
      .slice(1, -1),
  );

export function deal(edition, seats, stream) {
  const unshuffled = deckRows.flatMap((row) => {
    const counts = row[editions.indexOf(edition)].split(', ');
    return Array(Number(counts[seats - 2] ?? counts[0])).fill(row[0]);
  });
  const saver = edition.startsWith('zombie') ? 'zombie-kitten' : 'defuse';
  const all = (card) => unshuffled.filter((other) => other === card);
  const spares = all(saver).slice(seats);
  const [early, late] = edition === 'original' ? [[], spares] : [spares, []];
  const deck = stream.shuffle([
    ...unshuffled.filter((card) => card !== saver && card !== 'exploding-kitten'),
    ...early,
  ]);
  const hands = Array.from({ length: seats }, () => [saver, ...deck.splice(0, 7)]);
  return { hands, drawPile: stream.shuffle([...deck, ...late, ...all('exploding-kitten')]), turn: stream.below(seats) };
}
