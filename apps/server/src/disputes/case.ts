import { isFromNewerVersion, weighEvidence } from '@ninelives/engine';
import type { Annotation, Case, Dispute } from '@ninelives/events';
import { readMatch } from '../matches/storage/annotations.ts';
import { ApiError } from '../platform/api-error.ts';
import { verifyNatively } from '../platform/signing/native.ts';
import type { DisputeNeeds } from './needs.ts';
import { keptSince, type RefusedMoves } from './refused-moves.ts';
import { wordEvidence } from './wording.ts';

/** The annotations that a case shows. The rest are no evidence, and `room` would let the reader into the room. */
const TELLING: readonly Annotation['type'][] = ['replaced', 'unseated', 'paused', 'ended'];

export async function assembleCase(
  { db, names }: DisputeNeeds,
  refusedMoves: RefusedMoves,
  dispute: Dispute,
): Promise<Case> {
  const { events, annotations: stored } = await readMatch(db, dispute.match);
  const annotations = stored.filter(({ type }) => TELLING.includes(type));
  if (events[0]?.type === 'created' && isFromNewerVersion(events[0])) throw new ApiError('newer-version');
  if (events.at(-1)?.type !== 'sealed') throw new ApiError('match-not-ended');
  const filed = await db
    .selectFrom('disputes')
    .select(['id', 'receipt', 'opened_at'])
    .where('match_id', '=', dispute.match)
    .execute();
  const receipts = filed.filter(({ id }) => id === dispute.id).map(({ receipt }) => JSON.parse(receipt));
  const check = verifyNatively({ events, receipts, damage: null, lines: [] });

  const noted = await refusedMoves.of(dispute.match);
  const firstDisputed = Math.min(...filed.map(({ opened_at }) => opened_at));
  const outside = {
    annotations,
    refusalsSince: keptSince(noted, dispute.seat, firstDisputed),
    faultAt: check.sound ? null : check.seq,
  };
  const shown = names.overLog(events);
  const { judgements, refusals } = weighEvidence(shown, dispute, { ...outside, refusals: noted });
  return { dispute, ...wordEvidence(shown, annotations, judgements), refusals, ...outside, receipts, events };
}
