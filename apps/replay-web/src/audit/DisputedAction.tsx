import type { Dispute } from '@ninelives/events';
import { LineText } from '../story/Sentence.tsx';
import { Name } from '../ui/index.ts';
import { useAuditText } from './messages/index.ts';

/** Who disputes what, in words. */
export function DisputedAction({ dispute: { player, action } }: { dispute: Dispute }) {
  const t = useAuditText();
  return (
    <p>
      <strong>{t.rich('openedBy', { who: <Name>{player.name}</Name> })}</strong> <LineText line={action.line} />
    </p>
  );
}
