import type { DisputePage } from '@ninelives/events';
import { useCallback, useState } from 'react';
import { useAccount } from '../account/account.ts';
import { client } from '../api/client.ts';
import { Loaded } from '../api/Failure.tsx';
import { useQuery } from '../api/useQuery.ts';
import { ChatReports } from '../rooms/chat/ChatReports.tsx';
import { Page, Segmented } from '../ui/index.ts';
import { DisputeList, type ListStatus } from './DisputeList.tsx';
import { Moderators } from './Moderators.tsx';
import { useAuditText } from './messages/index.ts';

const NO_DISPUTES: DisputePage = { disputes: [], next: null, moderator: false };
const STATUSES: readonly ListStatus[] = ['open', 'ruled'];

/** A moderator's queue, or a player's own disputes. */
export default function DisputesPage() {
  const t = useAuditText();
  const player = useAccount()?.id;
  const [status, setStatus] = useState<ListStatus>('open');
  const load = useCallback(async () => (player ? client.disputes.list({ status }) : NO_DISPUTES), [player, status]);
  const query = useQuery(load);
  const options = STATUSES.map((value) => ({ value, label: t(`list.${value}`) }));
  return (
    <Page narrow title={t('disputes')} lead={t(query.data?.moderator ? 'leadModerator' : 'leadPlayer')}>
      <Segmented<ListStatus> hideLabel label={t('show')} value={status} options={options} onChange={setStatus} />
      <Loaded query={query}>
        {(first) => <DisputeList key={`${first.moderator}`} first={first} status={status} />}
      </Loaded>
      {query.data?.moderator && <ChatReports />}
      <Moderators onChange={query.reload} />
    </Page>
  );
}
