import { useEffect, useRef } from 'react';
import { HomeButton } from '../app/NotFound.tsx';
import { useIsSuspended } from '../attention/AttentionProvider.tsx';
import { EmptyState, useTitle } from '../ui/index.ts';
import { useModerationText } from './messages/index.ts';

/** In place of a live page while the player is suspended. It has no retry button, since it retries when that ends. */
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

/** Calls `onLifted` when a suspension ends. It must first see one, as a socket may close before the news comes. */
export function useWhenLifted(onLifted: () => void): void {
  const isSuspended = useIsSuspended();
  const wasSuspended = useRef(false);
  useEffect(() => {
    if (wasSuspended.current && !isSuspended) onLifted();
    wasSuspended.current = isSuspended;
  }, [isSuspended, onLifted]);
}
