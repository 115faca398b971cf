import type { Recovery } from '@ninelives/events';
import type { Query } from '../../api/useQuery.ts';
import { dayAndTime } from '../../i18n/time.ts';
import { Panel } from '../../ui/index.ts';
import styles from '../account.module.css';
import { MakeCode } from './MakeCode.tsx';
import { useRecoveryText } from './messages.ts';

export function RecoveryPanel({ query: { data: recovery, reload } }: { query: Query<Recovery | null> }) {
  const t = useRecoveryText();
  const status = recovery
    ? t(recovery.byAdmin ? 'status.issued' : 'status.made', {
        when: dayAndTime(recovery.madeAt, Date.now(), t.language),
      })
    : t('status.none');
  return (
    <Panel className={styles.section}>
      <h2>{t('title')}</h2>
      <p>{t('text')}</p>
      <p role="status">{recovery !== undefined && <strong>{status}</strong>}</p>
      <div className={styles.actions}>
        <MakeCode variant={recovery ? 'plain' : 'sun'} onMade={reload}>
          {t(recovery ? 'renew' : 'make')}
        </MakeCode>
      </div>
    </Panel>
  );
}
