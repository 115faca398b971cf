import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconButton, once } from '../ui/index.ts';
import { useMatchText } from './messages.ts';
import styles from './Notice.module.css';

interface NoticeProps {
  action?: ReactNode;
  onDismiss?: () => void;
  children: ReactNode;
}

/** News from around the game, in a strip that is low enough to lie over the table's story. */
export function Notice({ action, onDismiss, children }: NoticeProps) {
  const t = useMatchText();
  return (
    <div className={styles.notice}>
      <p>{children}</p>
      {action}
      {onDismiss && <IconButton icon={X} variant="ghost" size="sm" label={t('dismiss')} onClick={once(onDismiss)} />}
    </div>
  );
}
