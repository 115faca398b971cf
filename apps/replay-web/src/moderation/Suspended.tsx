import { useEffect, useRef } from 'react';
import { HomeButton } from '../app/NotFound.tsx';
import { useIsSuspended } from '../attention/AttentionProvider.tsx';
import { EmptyState, useTitle } from '../ui/index.ts';
import { useModerationText } from './messages/index.ts';

/** In place of something live. Trying again is of no use until the suspension ends, and then it is done unasked. */
export function Suspended({ onLifted }: { onLifted(): void }) {
  const t = useModerationText();
  useTitle(t('barred.title'));
  useWhenLifted(onLifted);
  return (
    <EmptyState page mood="asleep" title={t('barred.title')} actions={<HomeButton />}>
      {t('barred.text')}
    </EmptyState>
  );
}

/** A socket may be closed before word of the suspension comes, so only a suspension that was seen can end. */
export function useWhenLifted(onLifted: () => void): void {
  const isSuspended = useIsSuspended();
  const wasSuspended = useRef(false);
  useEffect(() => {
    if (wasSuspended.current && !isSuspended) onLifted();
    wasSuspended.current = isSuspended;
  }, [isSuspended, onLifted]);
}
