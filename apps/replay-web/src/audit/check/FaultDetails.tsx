import type { Fault } from '@ninelives/engine';
import type { Receipt } from '@ninelives/events';
import { Download } from 'lucide-react';
import { download } from '../../sharing/download.ts';
import { Alert, Button } from '../../ui/index.ts';
import styles from '../audit.module.css';
import { Figure, Figures } from '../Figures.tsx';
import { useCheckText } from './messages/index.ts';

interface FaultDetailsProps {
  fault: Fault;
  /** Those that this browser took in play. */
  receipts: readonly Receipt[];
  onSeek?(seq: number): void;
}

/** The faults that an honest server causes when it loses the end of a log. */
const AFTER_A_RESTORE: readonly Fault['code'][] = [
  'lost-move',
  'other-entropy',
  'other-history',
  'broken-receipt',
  'two-faced',
];

export function FaultDetails({ fault, receipts, onSeek }: FaultDetailsProps) {
  const t = useCheckText();
  const { code, seq, field, expected = '', found = '', detail } = fault;
  const saveReceipts = () =>
    download(
      `${receipts[0]?.match}.receipts.jsonl`,
      'application/x-ndjson',
      receipts.map((receipt) => `${JSON.stringify(receipt)}\n`).join(''),
    );
  return (
    <div className={styles.stack}>
      <Alert>{t(`fault.${code}`)}</Alert>
      {AFTER_A_RESTORE.includes(code) && <p className={styles.quiet}>{t('restored')}</p>}
      {field !== undefined && (
        <Figures>
          <Figure label={t('field')}>{field}</Figure>
          <Figure label={t('expected')}>{expected}</Figure>
          <Figure label={t('found')}>{found}</Figure>
        </Figures>
      )}
      {detail !== undefined && (
        <Figures>
          <Figure label={t('detail')}>{detail}</Figure>
        </Figures>
      )}
      {onSeek && (
        <Button variant="primary" onClick={() => onSeek(seq)}>
          {t('goToStep', { seq })}
        </Button>
      )}
      {receipts.length > 0 && (
        <>
          <Button icon={Download} onClick={saveReceipts}>
            {t('saveReceipts')}
          </Button>
          <p className={styles.quiet}>{t('receiptsHint')}</p>
        </>
      )}
    </div>
  );
}
