import type { MatchEvent } from '@ninelives/events';
import { Zap } from 'lucide-react';
import { HomeButton } from '../app/NotFound.tsx';
import { EmptyState, LinkButton, useTitle } from '../ui/index.ts';
import { useMatchText } from './messages.ts';

/** A quick match has no host: the server closes its lobby, to replace it. */
export function Cancelled({ events, isQuick }: { events: readonly MatchEvent[]; isQuick: boolean }) {
  const t = useMatchText();
  const reason = events.find((event) => event.type === 'cancelled')?.reason;
  useTitle(t('cancelled'));
  const another = (
    <LinkButton href="/quick" variant="primary" icon={Zap}>
      {t('cancelled.another')}
    </LinkButton>
  );
  return (
    <EmptyState page title={t('cancelled')} actions={isQuick ? another : <HomeButton />}>
      {reason && t(isQuick && reason === 'closed' ? 'cancelled.replaced' : `cancelled.${reason}`)}
    </EmptyState>
  );
}
