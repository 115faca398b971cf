import { verifyLog, weighEvidence } from '@ninelives/engine';
import type { Case, Dispute } from '@ninelives/events';
import { readEvents } from '../matches/storage/logs.ts';
import { ApiError } from '../platform/api-error.ts';
import { nativeHmac, nativeSignatureCheck } from '../platform/signing/native.ts';
import type { Database } from '../platform/storage/tables.ts';
import { keptSince, type RefusedMoves } from './refused-moves.ts';
import { wordEvidence } from './wording.ts';

export async function assembleCase(db: Database, refusedMoves: RefusedMoves, dispute: Dispute): Promise<Case> {
  const events = await readEvents(db, dispute.match);
  if (events.at(-1)?.type !== 'sealed') throw new ApiError('match-not-ended');
  const filed = await db
    .selectFrom('disputes')
    .select(['id', 'receipt', 'opened_at'])
    .where('match_id', '=', dispute.match)
    .execute();
  const receipts = filed.filter(({ id }) => id === dispute.id).map(({ receipt }) => JSON.parse(receipt));
  const check = verifyLog(
    { events, receipts, damage: null, lines: [] },
    { hmac: nativeHmac, checkSignature: nativeSignatureCheck },
  );

  const noted = await refusedMoves.of(dispute.match);
  const firstDisputed = Math.min(...filed.map(({ opened_at }) => opened_at));
  const outside = {
    refusalsSince: keptSince(noted, dispute.seat, firstDisputed),
    faultAt: check.sound ? null : check.seq,
  };
  const { judgements, refusals } = weighEvidence(events, dispute, { ...outside, refusals: noted });
  return { dispute, ...wordEvidence(events, judgements), refusals, ...outside, receipts, events };
}
