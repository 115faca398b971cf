import type { Dispute } from '@ninelives/events';
import { useCallback, useState } from 'react';
import { useParams } from 'wouter';
import { useAccount } from '../account/account.ts';
import { client } from '../api/client.ts';
import { codeOf, Failure, Loaded } from '../api/Failure.tsx';
import { useQuery } from '../api/useQuery.ts';
import { EmptyState, LinkButton, Loading } from '../ui/index.ts';
import { CaseHeading } from './CaseHeading.tsx';
import { CaseView } from './CaseView.tsx';
import { useAuditText } from './messages/index.ts';

const REFRESH_MS = 5000;

function NotYours() {
  const t = useAuditText();
  const toList = <LinkButton href="/disputes">{t('disputes')}</LinkButton>;
  return (
    <EmptyState page mood="puzzled" title={t('notYours')} actions={toList}>
      {t('whoReads')}
    </EmptyState>
  );
}

function StillInPlay({ dispute }: { dispute: Dispute }) {
  const t = useAuditText();
  const toMatch = <LinkButton href={`/matches/${dispute.match}`}>{t('toMatch')}</LinkButton>;
  return (
    <>
      <CaseHeading dispute={dispute} />
      <EmptyState title={t('inPlay')} actions={toMatch}>
        {t('waitForEnd')}
      </EmptyState>
    </>
  );
}

function Ended({ dispute: { id, match } }: { dispute: Dispute }) {
  const load = useCallback(
    () => Promise.all([client.disputes.case(id), client.disputes.list({ match }), client.names(match)]),
    [id, match],
  );
  return (
    <Loaded query={useQuery(load)}>
      {([file, list, names]) => <CaseView file={file} names={names} moderator={list.moderator} />}
    </Loaded>
  );
}

/** Looks again from time to time for as long as the match is in play. */
function Docket({ id }: { id: string }) {
  const [ended, setEnded] = useState<Dispute | null>(null);
  const look = useCallback(async () => {
    const dispute = await client.disputes.get(id);
    if (dispute.ended) setEnded(dispute);
    return dispute;
  }, [id]);
  const { data, error, reload } = useQuery(look, ended ? undefined : REFRESH_MS);
  if (ended) return <Ended dispute={ended} />;
  if (codeOf(error) === 'not-found') return <NotYours />;
  if (data) return <StillInPlay dispute={data} />;
  return error ? <Failure page error={error} retry={reload} /> : <Loading />;
}

export default function DisputePage() {
  const { id = '' } = useParams();
  const player = useAccount()?.id;
  return player ? <Docket key={`${player}/${id}`} id={id} /> : <NotYours />;
}
