import type { Dispute } from '@ninelives/events';
import { Badge, type Fill } from '../ui/index.ts';
import { useAuditText } from './messages/index.ts';

const FILLS: Record<Dispute['status'], Fill> = { open: 'sun', upheld: 'mint', dismissed: 'lilac', void: 'rose' };

export function StatusBadge({ status }: Pick<Dispute, 'status'>) {
  const t = useAuditText();
  return <Badge fill={FILLS[status]}>{t(`status.${status}`)}</Badge>;
}
