import { type Fault, fault, isGenuineReceipt } from '@ninelives/engine';
import { type MatchEvent, parseJson, type Receipt, receiptSchema } from '@ninelives/events';
import { readPruned } from '../../matches/storage/pruned.ts';
import { nativeSignatureCheck } from '../../platform/signing/native.ts';
import type { Database } from '../../platform/storage/tables.ts';

/** Holds a log that is sound as far as it goes against the rest of the database. Call it once for each. */
export type CrossCheck = (log: readonly MatchEvent[]) => Fault | null;

/** The receipts that came with disputes, by match. One that the server did not sign says nothing of a log. */
async function signedReceipts(db: Database, keys: readonly string[]): Promise<Map<string, Receipt[]>> {
  const receipts = new Map<string, Receipt[]>();
  for (const row of await db.selectFrom('disputes').select('receipt').execute()) {
    const receipt = receiptSchema.safeParse(parseJson(row.receipt)).data;
    if (!receipt || !keys.includes(receipt.key) || !isGenuineReceipt(receipt, nativeSignatureCheck)) continue;
    receipts.set(receipt.match, [...(receipts.get(receipt.match) ?? []), receipt]);
  }
  return receipts;
}

/** A database holds one log of a match, so a second history shows only in a receipt that was signed for it. */
export async function crossChecker(db: Database, keys: readonly string[]): Promise<CrossCheck> {
  const receipts = await signedReceipts(db, keys);
  const matchOfCommitment = new Map((await readPruned(db)).map(({ commitment, match_id }) => [commitment, match_id]));

  return (log) => {
    const [created] = log;
    if (created?.type !== 'created') return null;
    const other = matchOfCommitment.get(created.commitment);
    if (other) return fault('reused-seed', 1, `the other is match ${other}`);
    matchOfCommitment.set(created.commitment, created.match);

    const broken = receipts.get(created.match)?.find(({ seq, hash }) => log[seq - 1]?.hash !== hash);
    if (!broken) return null;
    const detail = `a dispute's receipt signs the hash ${broken.hash} for event ${broken.seq}`;
    return fault('two-histories', Math.min(broken.seq, log.length), detail);
  };
}
