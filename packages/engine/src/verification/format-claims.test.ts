// Each sentence of docs/log-format.md, tried by a server that holds the key and writes what it likes.
import { toJsonLines } from '@ninelives/events';
import { describe, expect, it } from 'vitest';
import { openTable, seatPlayers } from '../../test/eventful-match.ts';
import { fixtureLog, forged, hmac, sealed } from '../../test/forgery.ts';
import { ODD_SIGNERS, UNTAMPERED } from '../../test/odd-signatures.ts';
import { readLog } from './read-log.ts';
import { verifyLog } from './verify-log.ts';

/** A lobby with a player and a bot, which was then closed. */
const lobby = seatPlayers(openTable({ seats: 3 }), 1)
  .run({ type: 'add-bot', name: 'Mochi', level: 'easy' })
  .run({ type: 'cancel', reason: 'closed' })
  .log();
const [created, player, bot, cancelled] = lobby;

const verdictOn = (events) => {
  const { sound, code, seq } = verifyLog(events, { hmac });
  return sound ? 'sound' : `${code} at ${seq}`;
};
const withChange = (event, changes) => verdictOn(forged(lobby, event, changes));
const withText = (from, to) => {
  const text = toJsonLines(lobby);
  expect(text).toContain(from);
  return verdictOn(readLog(Buffer.from(text.replace(from, to))));
};

describe('values', () => {
  it('bytes are lower-case hex', () => {
    expect(withChange(created, { commitment: created.commitment.toUpperCase() })).toBe('malformed at 1');
  });

  it('a number is an integer by its value, however it is spelt', () => {
    expect(['1.0', '1e0', '10e-1'].map((one) => withText('"seat":1', `"seat":${one}`))).toEqual(Array(3).fill('sound'));
    expect(withChange(cancelled, { at: cancelled.at + 0.5 })).toBe('malformed at 4');
  });

  it('a time is from 0 to 8.64e15', () => {
    expect([0, -1].map((at) => withChange(created, { at }))).toEqual(['sound', 'malformed at 1']);
    expect([8.64e15, 8.64e15 + 1].map((at) => withChange(cancelled, { at }))).toEqual(['sound', 'malformed at 4']);
  });

  it('an id is 1 to 64 ASCII letters, digits, _ or -', () => {
    expect(withChange(player, { player: 'aZ9_-'.padEnd(64, 'x') })).toBe('sound');
    for (const id of ['', 'x'.repeat(65), 'joão', 'a b'])
      expect(withChange(player, { player: id })).toBe('malformed at 2');
  });

  it.each(['name', 'entropy'])('%s holds no U+0000 and no lone surrogate, but may hold other controls', (field) => {
    const verdicts = ['a\0', 'a\ud83d', 'a\u0001'].map((text) => withChange(player, { [field]: text }));

    expect(verdicts).toEqual(['malformed at 2', 'malformed at 2', 'sound']);
  });

  it.each([
    ['name', 32],
    ['entropy', 128],
  ])('the characters of %s are code points', (field, most) => {
    const verdicts = [most, most + 1].map((count) => withChange(player, { [field]: '🐈'.repeat(count) }));

    expect(verdicts).toEqual(['sound', 'malformed at 2']);
  });

  it('a field is never given twice, and there are no others', () => {
    expect(withText('"seat":1', '"seat":1,"seat":1')).toBe('malformed at 3');
    expect(withChange(bot, { note: 'x' })).toBe('malformed at 3');
  });
});

describe('the lobby', () => {
  const withEvents = (...events) =>
    verdictOn(sealed([created, ...events.map((event) => ({ at: created.at, ...event })), cancelled]));

  it('a bot has a level and no entropy, and a player has no level', () => {
    expect(withChange(bot, { entropy: 'picked by the server' })).toBe('wrong-outcome at 3');
    expect(withChange(bot, { level: undefined })).toBe('wrong-outcome at 3');
    expect(withChange(player, { level: 'easy' })).toBe('wrong-outcome at 2');
  });

  it('a player has one seat at a time, and may join again once unseated', () => {
    expect(withEvents(player, { ...player, seat: 1 })).toBe('uncalled at 3');
    expect(withEvents(player, { type: 'unseated', seat: 0 }, { ...player, entropy: 'new' })).toBe('sound');
  });

  it('a join takes the next seat, and only a taken seat is given up', () => {
    expect(withChange(bot, { seat: 2 })).toBe('wrong-outcome at 3');
    expect(withEvents(player, { type: 'unseated', seat: 1 })).toBe('illegal at 3');
  });

  it('the deal needs two seats, and comes with the last', () => {
    expect(withEvents(player, { type: 'dealt', hands: [], drawPile: [], turn: 0 })).toBe('illegal at 3');
    expect(withChange(created, { seats: 2 })).toBe('wrong-outcome at 4');
  });

  it('a lobby expires no sooner than an hour after it was created', () => {
    const expiredAfter = (ms) => withChange(cancelled, { reason: 'expired', at: created.at + ms });

    expect([3_599_999, 3_600_000].map(expiredAfter)).toEqual(['early-clock at 4', 'sound']);
  });

  it('nobody leaves a seat to a bot before the deal', () => {
    expect(withEvents(player, { type: 'departed', seat: 0, reason: 'left' })).toBe('illegal at 3');
  });
});

describe('the seal', () => {
  it.each(Object.entries(ODD_SIGNERS))('does not hold with %s', (_, signer) => {
    expect([UNTAMPERED, signer].map((by) => verdictOn(sealed(lobby, by)))).toEqual(['sound', 'bad-signature at 5']);
  });

  it('is for this match and this history, and ends the log', () => {
    const other = fixtureLog('zombie').at(-1);

    expect(verdictOn(lobby.with(-1, { ...lobby.at(-1), signature: other.signature }))).toBe('bad-signature at 5');
    expect(verdictOn([...lobby, { ...cancelled, seq: 6 }])).toBe('after-seal at 6');
  });
});

describe('where the proof ends', () => {
  it('the order of joining alone gives an operator a choice of deals, each of them sound', () => {
    const orders = ['abc', 'acb', 'bac', 'bca', 'cab', 'cba'];
    const logs = orders.map((order) => {
      const table = openTable({ seats: 3 });
      for (const name of order) table.run({ type: 'join', name, player: name, entropy: name });
      return table.log();
    });

    expect(new Set(logs.map((log) => String(log[4].drawPile))).size).toBe(6);
    expect(logs.map(verdictOn)).toEqual(Array(6).fill('cut-short at 7'));
  });

  it("all times are the server's word", () => {
    const dayLater = ({ at, deadline, ...event }) => ({
      ...event,
      at: at + 86_400_000,
      ...(deadline && { deadline: deadline + 86_400_000 }),
    });

    expect(verdictOn(sealed(fixtureLog('zombie').map(dayLater)))).toBe('sound');
  });
});
