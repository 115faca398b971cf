import type { Leaderboard } from '@ninelives/events';
import { Zap } from 'lucide-react';
import { useCallback } from 'react';
import { Link, useSearchParams } from 'wouter';
import { useAccount } from '../account/account.ts';
import { client } from '../api/client.ts';
import { Loaded } from '../api/Failure.tsx';
import { EditionTabs } from '../editions/EditionPicker.tsx';
import { useEditionInAddress } from '../editions/favourite.ts';
import { useKeptUp } from '../moderation/useKeptUp.ts';
import { Avatar } from '../table/Avatar.tsx';
import { EmptyState, LinkButton, Name, Page, Segmented } from '../ui/index.ts';
import styles from './LeaderboardPage.module.css';
import { useCommunityText } from './messages.ts';
import { Standings } from './Standings.tsx';

type Entries = Leaderboard['entries'];

const LADDERS = ['people', 'bots'] as const;

export default function LeaderboardPage() {
  const t = useCommunityText();
  const [edition, setEdition] = useEditionInAddress();
  const [params, setParams] = useSearchParams();
  const bots = params.get('bots') === 'true';
  const board = useKeptUp(useCallback(() => client.leaderboard(edition, { bots }), [edition, bots]));
  const ladders = (
    <Segmented
      hideLabel
      label={t('board.ladder')}
      value={bots ? 'bots' : 'people'}
      options={LADDERS.map((value) => ({ value, label: t(`board.${value}`) }))}
      onChange={(ladder) => setParams({ edition, ...(ladder === 'bots' && { bots: 'true' }) }, { replace: true })}
    />
  );

  return (
    <Page narrow title={t('board.title')} lead={t('board.lead')} actions={ladders}>
      <EditionTabs value={edition} onChange={setEdition} />
      <Loaded query={board}>
        {({ entries }) => (entries.length > 0 ? <Ranking entries={entries} /> : <NobodyYet bots={bots} />)}
      </Loaded>
    </Page>
  );
}

function NobodyYet({ bots }: { bots: boolean }) {
  const t = useCommunityText();
  if (bots) return <EmptyState title={t('board.empty')}>{t('board.howForBots')}</EmptyState>;
  const quickMatch = (
    <LinkButton href="/quick" variant="primary" icon={Zap}>
      {t('quick.title')}
    </LinkButton>
  );
  return (
    <EmptyState title={t('board.empty')} actions={quickMatch}>
      {t('board.how')}
    </EmptyState>
  );
}

function Ranking({ entries }: { entries: Entries }) {
  const t = useCommunityText();
  const me = useAccount()?.id;
  const rows = entries.map(({ player, name, ...standing }) => ({
    ...standing,
    id: player,
    isMarked: player === me,
    subject: (
      <Link href={`/players/${player}`} className={styles.player}>
        <Avatar name={name} />
        <Name>{name}</Name>
      </Link>
    ),
  }));
  return (
    <div>
      <Podium entries={entries.slice(0, 3)} />
      <Standings label={t('board.title')} subject={t('player')} rows={rows} />
    </div>
  );
}

/** Repeats the table's first rows as a picture. */
function Podium({ entries }: { entries: Entries }) {
  const t = useCommunityText();
  return (
    <div className={styles.podium} aria-hidden="true">
      {entries.map(({ player, name, rank }) => (
        <div key={player} className={styles.place} data-rank={rank}>
          <Avatar name={name} mood={rank === 1 ? 'proud' : 'calm'} />
          <Name className={styles.name}>{name}</Name>
          <span className={styles.step}>{t.number(rank)}</span>
        </div>
      ))}
    </div>
  );
}
