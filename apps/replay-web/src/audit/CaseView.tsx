import { fold } from '@ninelives/engine';
import type { Case } from '@ninelives/events';
import { Download } from 'lucide-react';
import { useMemo, useState } from 'react';
import { Replay } from '../replay/Replay.tsx';
import { download } from '../sharing/download.ts';
import { Button } from '../ui/index.ts';
import { CaseHeading } from './CaseHeading.tsx';
import styles from './case.module.css';
import { CaseReceipts } from './case-receipts.ts';
import { Evidence } from './evidence/Evidence.tsx';
import { useAuditText } from './messages/index.ts';
import { RulingForm } from './RulingForm.tsx';
import { Rulings } from './Rulings.tsx';

/** The replay at the disputed step beside its evidence, and then the rulings. */
export function CaseView({ file, moderator }: { file: Case; moderator: boolean }) {
  const t = useAuditText();
  const [dispute, setDispute] = useState(file.dispute);
  const game = useMemo(() => fold(file.events), [file]);
  const save = () =>
    download(`case-${dispute.id}.json`, 'application/json', JSON.stringify({ ...file, dispute }, null, 1));
  return (
    <>
      <CaseHeading dispute={dispute}>
        <Button size="sm" icon={Download} onClick={save}>
          {t('export')}
        </Button>
      </CaseHeading>
      <CaseReceipts value={file.receipts}>
        <Replay
          events={file.events}
          start={{ at: dispute.seq, perspective: 'all' }}
          panel={{ label: t('evidence'), content: <Evidence file={file} game={game} /> }}
        />
      </CaseReceipts>
      <div className={styles.bench}>
        <Rulings rulings={dispute.rulings} game={game} />
        {moderator && <RulingForm dispute={dispute.id} onRuled={setDispute} />}
      </div>
    </>
  );
}
