import { Check as Tick } from 'lucide-react';
import styles from '../audit.module.css';
import { Figure, Figures } from '../Figures.tsx';
import { useCheckText } from './messages/index.ts';
import { Notice, type NoticeActions } from './Notice.tsx';
import type { Check } from './useCheck.ts';

/** What needs the player's eye, what was checked, and where the proof ends. */
export function SoundDetails({ check, ...actions }: { check: Check } & NoticeActions) {
  const t = useCheckText();
  const { verification, record, receipts, signer } = check;
  const { notices = [] } = verification;
  const hasOwnEntropy =
    record?.entropy &&
    (record.entropyTaken ?? record.seat !== null) &&
    !notices.some(({ code }) => code === 'joined-elsewhere');
  const checked = [
    t('checkedReplay'),
    t('checkedChain'),
    hasOwnEntropy && t('checkedJoining'),
    record?.moves.length && t('checkedMoves', { count: record.moves.length }),
    record?.shown?.length ? t('checkedShown') : record?.head && t('checkedHead', { seq: record.head.seq }),
    receipts > 0 && t('checkedReceipts'),
    signer === 'known' && t('signerHere'),
  ].filter((line) => typeof line === 'string' && line !== '');
  return (
    <div className={styles.stack}>
      {notices.map((notice) => (
        <Notice key={notice.code} notice={notice} {...actions} />
      ))}
      <ul className={styles.ticks}>
        {checked.map((line) => (
          <li key={String(line)}>
            <Tick />
            {line}
          </li>
        ))}
      </ul>
      {signer === 'stranger' && verification.sound && (
        <Figures>
          <Figure label={t('signerUnknown')}>{verification.key}</Figure>
        </Figures>
      )}
      <p className={styles.quiet}>{t('limits')}</p>
    </div>
  );
}
