import type { Damage, MatchEvent } from '@ninelives/events';
import { ShieldAlert, ShieldCheck, ShieldQuestion } from 'lucide-react';
import { use, useCallback, useState } from 'react';
import { useRoute } from 'wouter';
import { client } from '../api/client.ts';
import { useQuery } from '../api/useQuery.ts';
import { Button, Dialog } from '../ui/index.ts';
import { type Check, FaultDetails, SoundDetails } from './CheckDetails.tsx';
import { CaseReceipts } from './case-receipts.ts';
import { checkInWorker } from './check-in-worker.ts';
import { useAuditText } from './messages/index.ts';

interface VerifiedBadgeProps {
  log: readonly MatchEvent[];
  damage?: Damage | null;
  onSeek(seq: number): void;
}

const serverKey = async () => (navigator.onLine ? client.key().catch(() => null) : null);

function useCheck(log: readonly MatchEvent[], damage: Damage | null): Check | undefined {
  const receipts = use(CaseReceipts);
  // The address counts before the log's own word, or another match's log would slip past the record.
  const [, address] = useRoute('/matches/:id');
  const match = address?.id ?? (log[0]?.type === 'created' ? log[0].match : null);
  const check = useCallback(async () => {
    const record = match === null ? null : client.record(match);
    const verification = await checkInWorker({ log: { events: [...log], damage, lines: [], receipts }, record });
    return { verification, record, receipts: receipts.length + (record?.receipts.length ?? 0) };
  }, [log, match, damage, receipts]);
  return useQuery(check).data;
}

/** Verifies a log in the browser, against whatever this browser kept while playing it. */
export function VerifiedBadge({ log, damage = null, onSeek }: VerifiedBadgeProps) {
  const t = useAuditText();
  const [open, setOpen] = useState(false);
  const check = useCheck(log, damage);
  const key = useQuery(serverKey).data;
  if (!check || (check.verification.sound && key === undefined)) {
    return (
      <Button size="sm" icon={ShieldQuestion} disabled>
        {t('checking')}
      </Button>
    );
  }

  const { verification } = check;
  const ours = verification.sound && verification.key === key;
  const look = verification.sound
    ? ({ icon: ShieldCheck, variant: ours ? 'mint' : 'sun' } as const)
    : ({ icon: ShieldAlert, variant: 'danger' } as const);

  function seek(seq: number): void {
    setOpen(false);
    onSeek(Math.min(seq, log.length));
  }

  return (
    <>
      <Button size="sm" {...look} aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {verification.sound ? t(ours ? 'verified' : 'verifiedStranger') : t('faultAt', { seq: verification.seq })}
      </Button>
      {open && (
        <Dialog title={t(verification.sound ? 'soundTitle' : 'unsoundTitle')} onClose={() => setOpen(false)}>
          {verification.sound ? (
            <SoundDetails check={check} unknownKey={ours ? null : verification.key} />
          ) : (
            <FaultDetails fault={verification} onSeek={seek} />
          )}
        </Dialog>
      )}
    </>
  );
}
