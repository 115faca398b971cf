import { signReceipt, toJsonLines } from '@ninelives/events';
import { expect, it } from 'vitest';
import { openTable, playOut, seatPlayers } from '../../../engine/test/eventful-match.ts';
import { fixtureLog, forged, SERVER } from '../../../engine/test/forgery.ts';
import { emptyRecord } from '../records/record.ts';
import { checkLogText } from './check.ts';

const log = fixtureLog('original');
const [{ match, commitment }] = log;
const seat = 1;
const ownMoves = log.filter((event) => event.seat === seat && event.by === 'player');
const promptBefore = (seq) => log.findLast((event) => event.type === 'asked' && event.seq < seq).prompt;

const record = {
  match,
  commitment,
  entropy: 'pão de queijo "fresco"',
  seat,
  moves: ownMoves.map(({ moveId, move, seq }) => ({ id: moveId, move, seq, prompt: promptBefore(seq) })),
  head: { seq: 100, hash: log[99].hash },
  receipts: [signReceipt(match, log[49], SERVER)],
};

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
  expect(check(log, { entropy: 'gone before the deal', seat: 0 }).sound).toBe(true);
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
