import type { MatchSummary } from '@ninelives/events';
import { Bot, EyeOff } from 'lucide-react';
import { Fragment } from 'react';
import { Link } from 'wouter';
import { useAccount } from '../account/account.ts';
import { EditionBadge } from '../editions/EditionBadge.tsx';
import { dayAndTime } from '../i18n/time.ts';
import { Avatar } from '../table/Avatar.tsx';
import { Badge, Name } from '../ui/index.ts';
import { useVoidText } from '../void/messages.ts';
import styles from './MatchList.module.css';
import { useHistoryText } from './messages.ts';

export function MatchList({ matches }: { matches: readonly MatchSummary[] }) {
  return (
    <ul className={styles.list}>
      {matches.map((match) => (
        <li key={match.id}>
          <MatchCard match={match} />
        </li>
      ))}
    </ul>
  );
}

function MatchCard({ match }: { match: MatchSummary }) {
  const t = useHistoryText();
  const voidText = useVoidText();
  const me = useAccount()?.id;
  const { id, edition, status, visibility, seats, endedAt, createdAt } = match;
  const isBotMatch = status !== 'lobby' && seats.length > 0 && seats.every(({ bot }) => bot);
  const isMine = seats.some(({ player }) => player === me);
  const isResumable = isMine && (status === 'lobby' || status === 'playing');
  const noResult = match.void ? voidText('headline') : match.endedEarly && voidText('endedEarly');
  const time = endedAt ?? createdAt;

  return (
    <Link href={`/matches/${id}`} className={styles.card} data-status={status}>
      <span
        className={styles.cloth}
        data-crowded={Math.max(seats.length, status === 'lobby' ? match.capacity : 0) > 5 || undefined}
      >
        <Faces match={noResult ? { ...match, winner: null } : match} />
      </span>
      <span className={styles.body}>
        <strong className={styles.headline}>{noResult || <Headline match={match} />}</strong>
        <span className={styles.names}>
          {[...seats.entries()].map(([seat, { name }]) => (
            <Fragment key={seat}>
              {seat > 0 && ' · '}
              <Name>{name}</Name>
            </Fragment>
          ))}
        </span>
        <span className={styles.badges}>
          <EditionBadge edition={edition} packs={match.packs} houseRules={match.houseRules} />
          {isBotMatch && <Badge icon={Bot}>{t('botMatch')}</Badge>}
          {visibility === 'unlisted' && !isBotMatch && <Badge icon={EyeOff}>{t('unlisted')}</Badge>}
        </span>
        <span className={styles.foot}>
          <time dateTime={new Date(time).toISOString()}>{dayAndTime(time, Date.now(), t.language)}</time>
          <b>{t(isResumable ? 'go.resume' : `go.${status}`)}</b>
        </span>
      </span>
    </Link>
  );
}

function Headline({ match: { status, seats, capacity, winner } }: { match: MatchSummary }) {
  const t = useHistoryText();
  const victor = winner === null ? undefined : seats[winner];
  if (victor) return t.rich('won', { name: <Name>{victor.name}</Name> });
  return status === 'lobby' ? t('seatsFree', { count: capacity - seats.length }) : t(`status.${status}`);
}

function Faces({ match: { status, seats, capacity, winner } }: { match: MatchSummary }) {
  const places = Array.from({ length: status === 'lobby' ? capacity : seats.length }, (_, seat) => seat);
  return places.map((seat) => {
    const name = seats[seat]?.name;
    if (name === undefined) return <span key={seat} className={styles.freeSeat} />;
    const hasWon = seat === winner;
    return <Avatar key={seat} name={name} mood={hasWon ? 'proud' : 'calm'} dead={winner !== null && !hasWon} />;
  });
}
