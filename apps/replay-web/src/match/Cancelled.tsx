import type { MatchEvent } from '@ninelives/events';
import { HomeButton } from '../app/NotFound.tsx';
import { EmptyState, useTitle } from '../ui/index.ts';
import { useMatchText } from './messages.ts';

export function Cancelled({ events }: { events: readonly MatchEvent[] }) {
  const t = useMatchText();
  const reason = events.find((event) => event.type === 'cancelled')?.reason;
  useTitle(t('cancelled'));
  return (
    <EmptyState page title={t('cancelled')} actions={<HomeButton />}>
      {reason && t(`cancelled.${reason}`)}
    </EmptyState>
  );
}
