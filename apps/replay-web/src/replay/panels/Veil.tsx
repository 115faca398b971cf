import { Eye } from 'lucide-react';
import { Button } from '../../ui/index.ts';
import { useReplayText } from '../messages/index.ts';
import styles from './Story.module.css';

/** Stands where a seat's perspective holds back what comes next. */
export function Veil({ onReveal }: { onReveal(): void }) {
  const t = useReplayText();
  return (
    <div className={styles.veil}>
      <p>{t('veiled')}</p>
      <Button size="sm" icon={Eye} onClick={onReveal}>
        {t('reveal')}
      </Button>
    </div>
  );
}
