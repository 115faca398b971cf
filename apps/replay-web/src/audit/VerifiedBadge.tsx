import type { Damage, MatchEvent } from '@ninelives/events';
import { ShieldAlert, ShieldCheck, ShieldQuestion } from 'lucide-react';
import { use, useState } from 'react';
import { client } from '../api/client.ts';
import { Button, Dialog } from '../ui/index.ts';
import { FaultDetails } from './check/FaultDetails.tsx';
import { useCheckText } from './check/messages/index.ts';
import { SoundDetails } from './check/SoundDetails.tsx';
import { SealedLog } from './check/sealed-log.ts';
import { type Check, useCheck } from './check/useCheck.ts';

interface VerifiedBadgeProps {
  log: readonly MatchEvent[];
  damage?: Damage | null;
  onSeek(seq: number): void;
}

function soundLabel({ signer, verification }: Check) {
  if (signer === 'stranger') return 'verifiedStranger';
  if (signer === 'new') return 'verifiedNewKey';
  return verification.notices ? 'verifiedNotice' : 'verified';
}

/** Verifies a log in the browser, against whatever this browser kept while playing it. */
export function VerifiedBadge({ log: shown, damage = null, onSeek }: VerifiedBadgeProps) {
  const log = use(SealedLog) ?? shown;
  const t = useCheckText();
  const [open, setOpen] = useState(false);
  const { data: check, reload } = useCheck(log, damage);
  if (!check) {
    return (
      <Button size="sm" icon={ShieldQuestion} disabled>
        {t('checking')}
      </Button>
    );
  }

  const { verification } = check;
  const look = verification.sound
    ? ({ icon: ShieldCheck, variant: check.signer === 'known' ? 'mint' : 'sun' } as const)
    : ({ icon: ShieldAlert, variant: 'danger' } as const);

  function seek(seq: number): void {
    setOpen(false);
    onSeek(Math.min(seq, log.length));
  }

  function acceptKey(key: string): void {
    client.acceptKey(key);
    reload();
  }

  return (
    <>
      <Button size="sm" {...look} aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {verification.sound ? t(soundLabel(check)) : t('faultAt', { seq: verification.seq })}
      </Button>
      {open && (
        <Dialog title={t(verification.sound ? 'soundTitle' : 'unsoundTitle')} onClose={() => setOpen(false)}>
          {verification.sound ? (
            <SoundDetails check={check} onSeek={seek} onAcceptKey={acceptKey} />
          ) : (
            <FaultDetails fault={verification} receipts={check.record?.receipts ?? []} onSeek={seek} />
          )}
        </Dialog>
      )}
    </>
  );
}
