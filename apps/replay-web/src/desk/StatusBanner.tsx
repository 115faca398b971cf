import type { ServerStatus } from '@ninelives/events';
import { Wrench, X } from 'lucide-react';
import { dayAndTime } from '../i18n/time.ts';
import { stored, useStored } from '../storage/stored.ts';
import { IconButton, Name } from '../ui/index.ts';
import styles from './StatusBanner.module.css';
import { useVisitorText } from './visitor-messages.ts';

const dismissed = stored('dismissed-status', (found) => found);

/** The operator's announcement, under the header. At a table it lies over the page instead, and can be put away. */
export default function StatusBanner({ status, atTable }: { status: ServerStatus; atTable: boolean }) {
  const t = useVisitorText();
  const { announcement, matchesStopped } = status;
  const news = JSON.stringify([announcement, matchesStopped]);
  const isDismissed = useStored(dismissed) === news;
  if (atTable && isDismissed) return null;

  return (
    <aside className={styles.banner} data-floating={atTable || undefined} aria-label={t('notice')}>
      <Wrench />
      <div role="status">
        {announcement?.at !== undefined && (
          <strong>{t('maintenanceAt', { time: dayAndTime(announcement.at, Date.now(), t.language) })} </strong>
        )}
        {announcement && <Name>{announcement.text}</Name>}
        {matchesStopped && <p>{t('stopped')}</p>}
      </div>
      {atTable && <IconButton icon={X} size="sm" label={t('dismiss')} onClick={() => dismissed.set(news)} />}
    </aside>
  );
}
