import { readFileSync } from 'node:fs';
import { commitmentOf, EDITION_IDS, signReceipt } from '@ninelives/events';
import { describe, expect, it } from 'vitest';
import { eventfulLog, openTable, seatPlayers } from '../../test/eventful-match.ts';
import { fixtureLog, fixturePath, forged, SERVER, STRANGER, sealed } from '../../test/forgery.ts';
import { redact } from '../secrecy/redact.ts';
import { fold } from '../state/evolve.ts';
import { readLog } from './read-log.ts';
import { verifyLog } from './verify-log.ts';

const log = fixtureLog('original');
const [created] = log;
const first = (fields) => log.find((event) => Object.entries(fields).every(([key, value]) => event[key] === value));

describe('a sound log', () => {
  it.each(EDITION_IDS)('of the first release still verifies and replays: %s', (edition) => {
    const file = readLog(readFileSync(fixturePath(edition)));

    expect(verifyLog(file, { key: SERVER.key })).toEqual({ sound: true, key: SERVER.key });
    expect(fold(file.events)).toMatchObject({ edition, status: 'finished', winner: file.events.at(-2).seat });
  });

  it.each(EDITION_IDS)('may hold timeouts, outages and stand-ins at any table size: %s', (edition) => {
    for (const seats of [2, 3, 4, 5]) expect(verifyLog(eventfulLog({ edition, seats, seed: 'any' })).sound).toBe(true);
  });

  it('may be that of a lobby that was closed, or that expired', () => {
    const lobby = () => seatPlayers(openTable(), 1);

    expect(verifyLog(lobby().run({ type: 'cancel', reason: 'closed' }).log()).sound).toBe(true);
    expect(verifyLog(lobby().run({ type: 'cancel', reason: 'expired', at: 2e12 }).log()).sound).toBe(true);
  });
});

describe('a forger who chains and signs again', () => {
  it('cannot change a draw, and the fault says what was due', () => {
    const drew = first({ type: 'drew', card: 'exploding-kitten' });

    expect(verifyLog(forged(log, drew, { card: 'skip' }))).toEqual({
      sound: false,
      code: 'wrong-outcome',
      seq: drew.seq,
      field: 'card',
      expected: '"exploding-kitten"',
      found: '"skip"',
      reason: 'The seed and the moves lead to something else: expected card to be "exploding-kitten", found "skip".',
    });
  });

  it('cannot reorder a shuffle', () => {
    const shuffle = first({ type: 'shuffled' });
    const verification = verifyLog(forged(log, shuffle, { drawPile: shuffle.drawPile.toReversed() }));

    expect(verification).toMatchObject({
      code: 'wrong-outcome',
      seq: shuffle.seq,
      field: expect.stringMatching(/^drawPile\[\d+\]$/),
    });
  });

  it('cannot end the match early, by a win or by cancelling it', () => {
    const { seq, at } = first({ type: 'drew' });
    const endedBy = (ending) => verifyLog(sealed([...log.slice(0, seq - 1), { at, ...ending }]));

    expect(endedBy({ type: 'won', seat: 0 })).toMatchObject({ code: 'uncalled', seq });
    expect(endedBy({ type: 'cancelled', reason: 'closed' })).toMatchObject({ code: 'illegal', seq });
  });

  it('cannot swap the seed, with or without its commitment', () => {
    const seed = 'ab'.repeat(32);

    expect(verifyLog(forged(log, created, { seed }))).toMatchObject({ code: 'bad-commitment', seq: 1 });
    expect(verifyLog(forged(log, created, { seed, commitment: commitmentOf(seed) }))).toMatchObject({
      code: 'wrong-outcome',
      seq: first({ type: 'dealt' }).seq,
    });
  });

  it("cannot change a player's entropy", () => {
    const verification = verifyLog(forged(log, first({ player: 'joao' }), { entropy: 'other' }));

    expect(verification).toMatchObject({ code: 'wrong-outcome', seq: first({ type: 'dealt' }).seq });
  });

  it('cannot turn time back', () => {
    const drew = first({ type: 'drew' });

    expect(verifyLog(forged(log, drew, { at: created.at - 1 }))).toMatchObject({
      code: 'time-reversed',
      seq: drew.seq,
    });
  });

  it('cannot let the clock move a millisecond early', () => {
    const timeout = first({ by: 'clock' });
    const { deadline } = fold(log.slice(0, timeout.seq - 1)).prompt;

    expect(verifyLog(forged(log, timeout, { at: deadline - 1 }))).toMatchObject({
      code: 'early-clock',
      seq: timeout.seq,
    });
  });

  it('cannot let the clock choose where the kitten goes', () => {
    const hid = first({ type: 'hid', by: 'clock' });
    const positions = [hid.positions[0] === 0 ? 1 : 0];

    expect(verifyLog(forged(log, hid, { positions, move: { type: 'hide', positions } }))).toMatchObject({
      code: 'wrong-clock-move',
      seq: hid.seq,
    });
  });

  it('cannot let a bot move for a player who is at the table', () => {
    const move = first({ by: 'player' });

    expect(verifyLog(forged(log, move, { by: 'bot' }))).toMatchObject({ code: 'bot-for-player', seq: move.seq });
  });

  it('cannot play a card that the seat does not hold', () => {
    const play = first({ type: 'played' });
    const verification = verifyLog(forged(log, play, { move: { type: 'play', cards: ['super-skip'] } }));

    expect(verification).toMatchObject({
      code: 'illegal',
      seq: play.seq,
      reason: expect.stringMatching(/card-not-held/),
    });
  });

  it('with a key of their own passes, until the signer is pinned', () => {
    const copy = sealed(log, STRANGER);

    expect(verifyLog(copy)).toEqual({ sound: true, key: STRANGER.key });
    expect(verifyLog(copy, { key: SERVER.key })).toMatchObject({ code: 'wrong-signer', seq: log.length });
  });
});

describe('a receipt', () => {
  const receipt = signReceipt(created.match, log[40], SERVER);
  const withReceipt = (events, changes) => verifyLog(events, { receipts: [{ ...receipt, ...changes }] });

  it('holds for the log that it was taken from', () => {
    expect(withReceipt(log).sound).toBe(true);
  });

  it('exposes a rewritten past that is sound in itself', () => {
    const rewritten = forged(log, first({ player: 'joao' }), { name: 'Joan' });

    expect(verifyLog(rewritten).sound).toBe(true);
    expect(withReceipt(rewritten)).toMatchObject({ code: 'broken-receipt', seq: 41 });
  });

  it('exposes a log that ends before it, or that another key sealed', () => {
    const later = signReceipt(created.match, { seq: 999, hash: receipt.hash }, SERVER);

    expect(withReceipt(log, later)).toMatchObject({ code: 'broken-receipt', seq: log.length });
    expect(withReceipt(sealed(log, STRANGER))).toMatchObject({ code: 'wrong-signer' });
  });

  it('counts for nothing if it is altered, or is for another match', () => {
    expect(withReceipt(log, { seq: 42 }).code).toBe('bad-receipt');
    expect(withReceipt(log, signReceipt('other', log[40], SERVER)).code).toBe('bad-receipt');
  });
});

it("the events that a player was sent are told from the whole log by the seed's absence", () => {
  expect(verifyLog(log.map((event) => redact(event, 0)))).toMatchObject({ code: 'no-seed', seq: 1 });
});

it.each(['format', 'rules'])('a log with a newer %s is left alone', (field) => {
  expect(() => verifyLog(log.with(0, { ...created, [field]: 99, edition: 'imploding' }))).toThrow(/upgrade Nine Lives/);
});
