import type { MatchState } from '@ninelives/client';
import { WifiOff } from 'lucide-react';
import { Button } from '../../ui/index.ts';
import { usePlayText } from '../messages/index.ts';
import styles from './ConnectionBanner.module.css';

export function ConnectionBanner({ connection }: Pick<MatchState, 'connection'>) {
  const t = usePlayText();
  return (
    <div className={styles.banner} role="status">
      {connection !== 'open' && (
        <p>
          <WifiOff size={20} />
          {t(connection === 'closed' ? 'closed' : 'reconnecting')}
          {connection === 'closed' && (
            <Button size="sm" onClick={() => location.reload()}>
              {t('reload')}
            </Button>
          )}
        </p>
      )}
    </div>
  );
}
