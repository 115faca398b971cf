import { redact } from '@ninelives/engine';
import { signReceipt, toJsonLines } from '@ninelives/events';
import { expect, it } from 'vitest';
import { openTable, playOut, seatPlayers } from '../../../engine/test/eventful-match.ts';
import { fixtureLog, forged, oneChange, SERVER, STRANGER } from '../../../engine/test/forgery.ts';
import { emptyRecord } from '../records/record.ts';
import { Digests } from '../records/showing.ts';
import { checkLog, checkLogText } from './check.ts';

const log = fixtureLog('original');
const [{ match, commitment }] = log;
const seat = 1;
const ownMoves = log.filter((event) => event.seat === seat && event.by === 'player');
const promptBefore = (seq) => log.findLast((event) => event.type === 'asked' && event.seq < seq).prompt;

const record = {
  match,
  player: 'joao',
  commitment,
  entropy: 'pão de queijo "fresco"',
  seat,
  moves: ownMoves.map(({ moveId, move, seq }) => ({ id: moveId, move, seq, prompt: promptBefore(seq) })),
  head: { seq: 100, hash: log[99].hash },
  receipts: [signReceipt(match, log[49], SERVER)],
};

const SOUND = { sound: true, key: SERVER.key };
const showingOf = (events, viewer = seat) => new Digests().extend(events).showing(viewer);
const seen = log.map((event) => redact(event, seat));

const check = (events, kept) => checkLogText(toJsonLines(events), { ...emptyRecord(match), ...kept });

it('a true log agrees with all that the player kept, and with an empty record', () => {
  expect(check(log, record)).toEqual({ sound: true, key: SERVER.key });
  expect(check(log, {}).sound).toBe(true);
});

it('a whole match played again on another seed fails on the commitment', () => {
  const other = playOut(seatPlayers(openTable({ seed: 'picked later' }), 2)).log();
  const replaced = forged(other, other[0], { match });

  expect(check(replaced, {}).sound).toBe(true);
  expect(check(replaced, { commitment })).toMatchObject({ code: 'other-commitment', seq: 1 });
});

it('the log of another match is not taken for this one', () => {
  expect(check(fixtureLog('zombie'), {})).toMatchObject({ code: 'other-commitment', field: 'match' });
});

it("a deal without the player's entropy fails, even if that entropy was seated once", () => {
  expect(check(log, { ...record, entropy: 'mine' }).code).toBe('other-entropy');
  expect(check(log, { ...record, entropy: 'gone before the deal' }).code).toBe('other-entropy');
});

it('a player who left the lobby, or whose join got no answer, raises no alarm', () => {
  expect(check(log, { player: 'early', entropy: 'gone before the deal', seat: 0 })).toEqual(SOUND);
  expect(check(log, { entropy: 'never arrived' }).sound).toBe(true);
});

it('an accepted move must be in the log as it was sent', () => {
  const [sent] = record.moves;
  const withMove = (changes) => check(log, { seat, moves: [{ ...sent, ...changes }] });

  expect(withMove({ id: 'dropped' })).toMatchObject({ code: 'lost-move', seq: sent.seq });
  expect(withMove({ move: { type: 'explode' } })).toMatchObject({ code: 'lost-move', field: 'move.type' });
  expect(withMove({ prompt: sent.prompt + 1 })).toMatchObject({ code: 'lost-move', field: 'prompt' });
});

it('a past that was rewritten fails on the last hash, and on a receipt', () => {
  const rewritten = forged(log, log[0], { visibility: 'unlisted' });

  expect(check(rewritten, { head: record.head })).toMatchObject({ code: 'other-history', seq: 100 });
  expect(check(rewritten, { receipts: record.receipts })).toMatchObject({ code: 'broken-receipt', seq: 50 });
});

it('any change to what the player was shown is found at its event, though every hash was true', () => {
  const short = playOut(seatPlayers(openTable({ edition: 'zombie' }), 2)).log();
  const file = { events: short, damage: null, lines: [], receipts: [] };
  const shown = short.map((event) => redact(event, 0));
  const faultOf = (events) => checkLog(file, { ...emptyRecord(short[0].match), shown: [showingOf(events, 0)] }).seq;
  const oneOfEachType = shown.filter((event) => event === shown.find(({ type }) => type === event.type));

  expect(faultOf(shown)).toBeUndefined();
  expect(faultOf([...shown, shown.at(-1)])).toBe(shown.length);
  for (const event of oneOfEachType) {
    const [, changed] = [...oneChange(event)].findLast(([[field]]) => field !== 'hash');
    expect(faultOf(shown.with(event.seq - 1, changed))).toBe(event.seq);
  }
});

it('a false card stays on record when the match is loaded again and shown truly', () => {
  const drew = seen.find((event) => event.type === 'drew' && event.seat === seat && event.card !== 'defuse');
  const lie = showingOf(seen.slice(0, drew.seq).with(-1, { ...drew, card: 'defuse' }));
  const truly = new Digests().extend(seen);

  expect(truly.addTo([showingOf(seen.slice(0, drew.seq))], seat)).toEqual([showingOf(seen)]);
  expect(check(log, { shown: truly.addTo([lie], seat) })).toMatchObject({ code: 'other-history', seq: drew.seq });
});

it('the digest of a match stays what it is, since browsers have stored it', () => {
  const digests = ['original', 'zombie'].map(
    (edition) => showingOf(fixtureLog(edition).map((event) => redact(event, 1))).digest,
  );

  expect(digests).toMatchInlineSnapshot(`
    [
      "4dd7847dc3dadc565f08628b5f50f1de3b453c9c90011c659e3606f766947749",
      "6cd1db0951497ff1a6fe969e23dbcd3abc124c3ac7bc83fc3173e439343582b8",
    ]
  `);
});

it("moves in the player's name that the device did not send get a notice", () => {
  const [first, second, ...rest] = record.moves;

  expect(check(log, { ...record, moves: rest })).toEqual({
    ...SOUND,
    notices: [{ code: 'moves-from-elsewhere', seqs: [first.seq, second.seq] }],
  });
});

it('a device that only opened the replay gets no such notice, but one that watched the match does', () => {
  const withReceiptFor = (event) => check(log, { player: 'joao', seat, receipts: [signReceipt(match, event, SERVER)] });

  expect(withReceiptFor(log.at(-1))).toEqual(SOUND);
  expect(withReceiptFor(log[49]).notices).toEqual([
    { code: 'moves-from-elsewhere', seqs: ownMoves.map(({ seq }) => seq) },
  ]);
});

it('a move that got no answer may be in the log or not, but may not be changed', () => {
  const [sent, ...moves] = record.moves;
  const withUnanswered = (...unanswered) => check(log, { ...record, moves, unanswered });

  expect(withUnanswered(sent, { ...sent, id: 'never arrived' })).toEqual(SOUND);
  expect(withUnanswered({ ...sent, move: { type: 'explode' } })).toMatchObject({ code: 'lost-move', seq: sent.seq });
});

it('a receipt by the key that the server had at the deal holds after it has changed that', () => {
  expect(check(log, { receipts: [signReceipt(match, log[49], STRANGER)] })).toEqual(SOUND);
});
