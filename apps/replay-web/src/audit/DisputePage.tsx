import type { Background, Dispute } from '@ninelives/events';
import { useCallback } from 'react';
import { useParams } from 'wouter';
import { useAccount } from '../account/account.ts';
import { client } from '../api/client.ts';
import { codeOf, Failure, Loaded } from '../api/Failure.tsx';
import { useQuery } from '../api/useQuery.ts';
import { MatchActs } from '../moderation/MatchActs.tsx';
import { useKeptUp } from '../moderation/useKeptUp.ts';
import { EmptyState, LinkButton, Loading } from '../ui/index.ts';
import { CaseHeading } from './CaseHeading.tsx';
import { CaseView } from './CaseView.tsx';
import { useAuditText } from './messages/index.ts';

/** All of a case that can change while it is open. */
interface Docket {
  dispute: Dispute;
  background: Background;
}

function NotYours() {
  const t = useAuditText();
  const toList = <LinkButton href="/disputes">{t('disputes')}</LinkButton>;
  return (
    <EmptyState page mood="puzzled" title={t('notYours')} actions={toList}>
      {t('whoReads')}
    </EmptyState>
  );
}

function StillInPlay({ dispute, background }: Docket) {
  const t = useAuditText();
  const actions = (
    <>
      <LinkButton href={`/matches/${dispute.match}`} size="sm">
        {t('toMatch')}
      </LinkButton>
      {background.moderator && <MatchActs match={background.match} />}
    </>
  );
  return (
    <>
      <CaseHeading dispute={dispute} background={background} />
      <EmptyState title={t('inPlay')} actions={actions}>
        {t('waitForEnd')}
      </EmptyState>
    </>
  );
}

function Ended(docket: Docket) {
  const { id, match } = docket.dispute;
  const load = useCallback(() => Promise.all([client.disputes.case(id), client.names(match)]), [id, match]);
  return <Loaded query={useQuery(load)}>{([file, names]) => <CaseView {...{ file, names, ...docket }} />}</Loaded>;
}

function Case({ id }: { id: string }) {
  const look = useCallback(async (): Promise<Docket> => {
    const dispute = await client.disputes.get(id);
    return { dispute, background: await client.disputes.background(id) };
  }, [id]);
  const { data, error, reload } = useKeptUp(look);
  if (codeOf(error) === 'not-found') return <NotYours />;
  if (!data) return error ? <Failure page error={error} retry={reload} /> : <Loading />;
  // The evidence is read again when a moderator removes one of its names.
  const names = data.background.match.seats.map(({ name }) => name).join();
  return data.dispute.ended ? <Ended key={names} {...data} /> : <StillInPlay {...data} />;
}

export default function DisputePage() {
  const { id = '' } = useParams();
  const player = useAccount()?.id;
  return player ? <Case key={`${player}/${id}`} id={id} /> : <NotYours />;
}
