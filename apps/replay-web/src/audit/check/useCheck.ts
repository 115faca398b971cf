import { checkLog, noticingKey, type PlayerRecord, type PlayerVerification, wasAtTable } from '@ninelives/client';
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

/** Verifies a log, and holds it against whatever this browser kept while playing it. */
export function useCheck(log: readonly MatchEvent[], damage: Damage | null): Query<Check> {
  const receipts = use(CaseReceipts);
  // The match is taken from the address. If the log named it, a server could send another match's log unnoticed.
  const served = useRoute('/matches/:id')[1]?.id;
  const match = served ?? (log[0]?.type === 'created' ? log[0].match : null);
  const check = useCallback(async (): Promise<Check> => {
    const kept = match === null ? null : client.record(match);
    const found = await checkInWorker({ events: [...log], damage, lines: [], receipts }, kept);
    const record = found.sound && kept && !wasAtTable(kept, log.length) ? null : kept;
    const signer = found.sound ? await signerOf(found.key) : 'stranger';
    const verification = signer === 'new' ? noticingKey(found, client.knownKeys()) : found;
    return { verification, record, signer, receipts: receipts.length + (kept?.receipts.length ?? 0) };
  }, [log, match, damage, receipts]);
  return useQuery(check);
}
