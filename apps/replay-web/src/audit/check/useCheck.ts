import { checkLog, noticingKey, type PlayerRecord, type PlayerVerification } from '@ninelives/client';
import type { Damage, LogFile, MatchEvent } from '@ninelives/events';
import { use, useCallback } from 'react';
import { useRoute } from 'wouter';
import { client } from '../../api/client.ts';
import { type Query, useQuery } from '../../api/useQuery.ts';
import { connect } from '../../app/worker.ts';
import { CaseReceipts } from './sealed-log.ts';

export interface Check {
  verification: PlayerVerification;
  record: PlayerRecord | null;
  /** How many receipts the log was held against. */
  receipts: number;
  /** `new` is this server's key, but not one that this browser knows it by. */
  signer: 'known' | 'new' | 'stranger';
}

/** Decides a match again without holding up the page. A worker that cannot load leaves the job to the page. */
function checkInWorker(log: LogFile, record: PlayerRecord | null): Promise<PlayerVerification> {
  const worker = connect<typeof checkLog>(
    new Worker(new URL('./check.worker.ts', import.meta.url), { type: 'module' }),
  );
  return worker
    .ask(async (check) => check(log, record))
    .catch(() => checkLog(log, record))
    .finally(worker.stop);
}

async function signerOf(key: string): Promise<Check['signer']> {
  if (client.knownKeys().includes(key)) return 'known';
  // Asked whatever `navigator.onLine` says, which is false on a LAN with no Internet. A first key becomes known by this.
  const current = await client.key().catch(() => null);
  if (client.knownKeys().includes(key)) return 'known';
  return key === current ? 'new' : 'stranger';
}

/**
 * Whether this browser was at the table while the match was played. Opening one's own replay also starts a record, and
 * disputing it adds a receipt, but only for the whole log.
 */
function wasAtTable({ entropy, moves, unanswered = [], receipts }: PlayerRecord, log: readonly MatchEvent[]): boolean {
  return entropy !== null || moves.length + unanswered.length > 0 || receipts.some(({ seq }) => seq < log.length);
}

/** Verifies a log, and holds it against whatever this browser kept while playing it. */
export function useCheck(log: readonly MatchEvent[], damage: Damage | null): Query<Check> {
  const receipts = use(CaseReceipts);
  // The match is taken from the address. If the log named it, a server could send another match's log unnoticed.
  const served = useRoute('/matches/:id')[1]?.id;
  const match = served ?? (log[0]?.type === 'created' ? log[0].match : null);
  const check = useCallback(async (): Promise<Check> => {
    const kept = match === null ? null : client.record(match);
    const checked = await checkInWorker({ events: [...log], damage, lines: [], receipts }, kept);
    // A browser that was never at the table sent none of the moves, so a notice of that would tell nothing.
    const record = checked.sound && kept && !wasAtTable(kept, log) ? null : kept;
    const found = record ? checked : { ...checked, notices: undefined };
    const signer = found.sound ? await signerOf(found.key) : 'stranger';
    const verification = signer === 'new' ? noticingKey(found, client.knownKeys()) : found;
    return { verification, record, signer, receipts: receipts.length + (kept?.receipts.length ?? 0) };
  }, [log, match, damage, receipts]);
  return useQuery(check);
}
