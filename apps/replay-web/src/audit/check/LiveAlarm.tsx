import type { Fault } from '@ninelives/engine';
import { useState } from 'react';
import { client } from '../../api/client.ts';
import { Dialog } from '../../ui/index.ts';
import { FaultDetails } from './FaultDetails.tsx';
import { useCheckText } from './messages/index.ts';

/** Says once, in mid-play, that the server has contradicted itself. The badge says it again at the end. */
export default function LiveAlarm({ match, fault }: { match: string; fault: Fault }) {
  const t = useCheckText();
  const [isOpen, setOpen] = useState(true);
  if (!isOpen) return null;
  return (
    <Dialog title={t('unsoundTitle')} onClose={() => setOpen(false)}>
      <FaultDetails fault={fault} receipts={client.record(match)?.receipts ?? []} />
    </Dialog>
  );
}
