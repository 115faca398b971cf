import { weighEvidence } from '@ninelives/engine';
import type { Case, Dispute } from '@ninelives/events';
import { readEvents } from '../matches/storage/logs.ts';
import { ApiError } from '../platform/api-error.ts';
import type { Database } from '../platform/storage/tables.ts';
import type { RefusedMoves } from './refused-moves.ts';

export async function assembleCase(db: Database, refusedMoves: RefusedMoves, dispute: Dispute): Promise<Case> {
  const events = await readEvents(db, dispute.match);
  if (events.at(-1)?.type !== 'sealed') throw new ApiError('match-not-ended');
  const filed = await db.selectFrom('disputes').select('receipt').where('id', '=', dispute.id).execute();
  return {
    dispute,
    ...weighEvidence(events, dispute, await refusedMoves.of(dispute.match)),
    receipts: filed.map(({ receipt }) => JSON.parse(receipt)),
    events,
  };
}
