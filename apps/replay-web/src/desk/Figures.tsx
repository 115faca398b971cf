import type { Overview } from '@ninelives/events';
import { dayAndTime } from '../i18n/time.ts';
import { Alert } from '../ui/index.ts';
import styles from './desk.module.css';
import { useDeskText } from './messages/index.ts';

export function Figures({ overview }: { overview: Overview }) {
  const t = useDeskText();
  const { disk, lastBackupAt, troubles } = overview;
  const bytes = disk.freeBytes ?? disk.databaseBytes ?? 0;
  const [unit, size] = bytes < 1e9 ? ['megabyte', 1e6] : ['gigabyte', 1e9];
  const figures = [
    ['playersOnline', t.number(overview.playersOnline)],
    ['occupiedRooms', t.number(overview.occupiedRooms)],
    ['liveMatches', t.number(overview.liveMatches)],
    [
      disk.freeBytes === null ? 'databaseSize' : 'freeDisk',
      t.number(bytes / size, { style: 'unit', unit, maximumFractionDigits: 1 }),
    ],
    ['lastBackup', lastBackupAt === null ? t('never') : dayAndTime(lastBackupAt, Date.now(), t.language)],
  ] as const;

  return (
    <>
      {troubles.map((trouble) => (
        <Alert key={trouble}>
          <bdi lang="en">{trouble}</bdi>
        </Alert>
      ))}
      <dl className={styles.figures}>
        {figures.map(([label, value]) => (
          <div key={label}>
            <dt>{t(label)}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}
