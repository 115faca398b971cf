import { Ban } from 'lucide-react';
import type { ReactNode } from 'react';
import { Badge } from '../ui/index.ts';
import { useVoidText } from './messages.ts';
import { useNoResult } from './no-result.ts';
import styles from './VoidMark.module.css';

export function VoidBadge() {
  const t = useVoidText();
  return (
    <Badge fill="rose" icon={Ban}>
      {t('badge')}
    </Badge>
  );
}

/** Marks the match on screen if it is void or was ended early. */
export function NoResultBadge() {
  const noResult = useNoResult();
  return (
    noResult && (
      <Badge fill="rose" icon={Ban}>
        {noResult}
      </Badge>
    )
  );
}

export function VoidNotice({ children }: { children?: ReactNode }) {
  const t = useVoidText();
  return (
    <p className={styles.notice}>
      <VoidBadge /> <span>{t('notice')}</span> {children}
    </p>
  );
}
