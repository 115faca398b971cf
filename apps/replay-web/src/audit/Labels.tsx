// How a dispute is named, both in the queue and on its own page.
import type { Dispute, MatchSummary } from '@ninelives/events';
import { Link } from 'wouter';
import { useEditionText } from '../editions/messages.ts';
import { People, peopleAt } from '../moderation/People.tsx';
import { LineText } from '../story/Sentence.tsx';
import { Badge, type Fill, Name } from '../ui/index.ts';
import { useAuditText } from './messages/index.ts';

const FILLS: Record<Dispute['status'], Fill> = { open: 'sun', upheld: 'mint', dismissed: 'lilac', void: 'rose' };

export function StatusBadge({ status }: Pick<Dispute, 'status'>) {
  const t = useAuditText();
  return <Badge fill={FILLS[status]}>{t(`status.${status}`)}</Badge>;
}

/** Who disputes what, in words. */
export function DisputedAction({ dispute: { player, action } }: { dispute: Dispute }) {
  const t = useAuditText();
  return (
    <p>
      <strong>{t.rich('openedBy', { who: <Name>{player.name}</Name> })}</strong> <LineText line={action.line} />
    </p>
  );
}

/** The edition and the people of a disputed match, each a link. */
export function MatchWith({ match }: { match: MatchSummary }) {
  const t = useAuditText();
  const editionText = useEditionText();
  const edition = <Link href={`/matches/${match.id}`}>{editionText(`name.${match.edition}`)}</Link>;
  return t.rich('matchWith', { edition, who: <People people={peopleAt(match.seats)} /> });
}
