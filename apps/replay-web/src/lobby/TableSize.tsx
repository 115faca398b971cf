import { seatsUpTo } from '@ninelives/engine';
import { MAX_SEATS } from '@ninelives/events';
import { Segmented } from '../ui/index.ts';
import { useLobbyText } from './messages.ts';
import styles from './TableSize.module.css';

export function TableSize(props: { value: number; onChange(seats: number): void; hint?: string }) {
  const t = useLobbyText();
  const options = seatsUpTo(MAX_SEATS).map((value) => ({ value, label: t.number(value) }));
  return (
    <div className={styles.sizes}>
      <Segmented label={t('seats')} options={options} {...props} />
    </div>
  );
}
