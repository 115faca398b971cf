import type { PlayerRecord } from '@ninelives/client';
import type { Fault, Verification } from '@ninelives/engine';
import { Check as Tick } from 'lucide-react';
import { Alert, Button } from '../ui/index.ts';
import styles from './audit.module.css';
import { Figure, Figures } from './Figures.tsx';
import { useAuditText } from './messages/index.ts';

export interface Check {
  verification: Verification;
  record: PlayerRecord | null;
  /** How many receipts the log was held against. */
  receipts: number;
}

/** What was checked, and where the proof ends. */
export function SoundDetails({ check: { record, receipts }, unknownKey }: { check: Check; unknownKey: string | null }) {
  const t = useAuditText();
  const checked = [
    t('checkedReplay'),
    t('checkedChain'),
    record?.entropy && record.seat !== null && t('checkedJoining'),
    record?.moves.length && t('checkedMoves', { count: record.moves.length }),
    record?.head && t('checkedHead', { seq: record.head.seq }),
    receipts > 0 && t('checkedReceipts'),
    !unknownKey && t('signerHere'),
  ].filter((line) => typeof line === 'string' && line !== '');
  return (
    <div className={styles.stack}>
      <ul className={styles.ticks}>
        {checked.map((line) => (
          <li key={String(line)}>
            <Tick />
            {line}
          </li>
        ))}
      </ul>
      {unknownKey && (
        <Figures>
          <Figure label={t('signerUnknown')}>{unknownKey}</Figure>
        </Figures>
      )}
      <p className={styles.quiet}>{t('limits')}</p>
    </div>
  );
}

export function FaultDetails({ fault, onSeek }: { fault: Fault; onSeek(seq: number): void }) {
  const t = useAuditText();
  const { code, seq, field, expected = '', found = '', detail } = fault;
  return (
    <div className={styles.stack}>
      <Alert>{t(`fault.${code}`)}</Alert>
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
      <Button variant="primary" onClick={() => onSeek(seq)}>
        {t('goToStep', { seq })}
      </Button>
    </div>
  );
}
