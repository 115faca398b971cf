import { createHmac } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { given, KITTEN, Table } from '../../test/given.ts';
import { created } from '../../test/random-match.ts';
import { foldPerspectives } from '../secrecy/perspectives.ts';
import { randomStream } from './random.ts';

it('a stream is the big-endian words of HMAC-SHA256(seed, "<label>:<block>")', () => {
  const seed = 'ab'.repeat(32);
  const block = (index) => createHmac('sha256', Buffer.from(seed, 'hex')).update(`label:${index}`).digest();
  const bytes = Buffer.concat([block(0), block(1)]);
  const stream = randomStream(seed, 'label');

  for (let word = 0; word < 16; word++) expect(stream.below(2 ** 32)).toBe(bytes.readUInt32BE(word * 4));
});

describe('the deal', () => {
  function dealt({ seed = 'seed', entropy = ['one', 'two'], at = 0, name = 'Ana' } = {}) {
    const table = new Table(foldPerspectives([created({ edition: 'original', seats: 2, seed })]));
    for (const [seat, text] of entropy.entries())
      table.run({ type: 'join', at, name, player: `${name}${seat}`, entropy: text });
    return table.position;
  }

  it.each([{ seed: 'other' }, { entropy: ['1', 'two'] }, { entropy: ['one', '2'] }, { entropy: ['on', 'etwo'] }])(
    'changes with %j',
    (change) => expect(dealt(change)).not.toEqual(dealt()),
  );

  it('does not change with the time or with who sits down', () => {
    expect(dealt({ at: 5000, name: 'Bo' })).toEqual(dealt());
  });
});

describe('a shuffle', () => {
  const drawPile = ['skip', 'favor', KITTEN, 'attack', 'nope', 'defuse', 'tacocat', 'beard-cat'];
  const table = () => given('original', { hands: [['shuffle', 'shuffle', 'skip', 'skip'], ['nope']], drawPile });
  const shuffle = (from) => from.seat(0).plays('shuffle').allPass();
  const pileOf = (from) => from.position.drawPile;

  it('cannot be steered by timeouts or by events that the server adds', () => {
    const steered = table().run({ type: 'extend', at: 50_000 }).seat(0).plays('shuffle').timeOut();

    expect(pileOf(steered)).toEqual(pileOf(shuffle(table())));
  });

  it('draws afresh after an earlier shuffle or steal', () => {
    const once = pileOf(shuffle(table()));
    const sameMovesAgain = once.map((card) => once[drawPile.indexOf(card)]);
    const afterSteal = table().seat(0).plays(['skip', 'skip'], { target: 1 }).allPass();

    expect(pileOf(shuffle(shuffle(table())))).not.toEqual(sameMovesAgain);
    expect(pileOf(shuffle(afterSteal))).not.toEqual(once);
  });
});

it('a steal does not depend on the order of the hand, which no rule promises', () => {
  const pair = ['skip', 'skip'];
  const hand = ['attack', 'defuse', 'favor', 'nope'];
  const steal = (from) =>
    given('original', { hands: [pair, from] })
      .seat(0)
      .plays(pair, { target: 1 })
      .allPass();

  expect(steal(hand.toReversed()).position.hands[0]).toEqual(steal(hand).position.hands[0]);
});
