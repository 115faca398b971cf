import type { Leaderboard } from '@ninelives/events';
import { Zap } from 'lucide-react';
import { useCallback } from 'react';
import { Link } from 'wouter';
import { useAccount } from '../account/account.ts';
import { client } from '../api/client.ts';
import { Loaded } from '../api/Failure.tsx';
import { useQuery } from '../api/useQuery.ts';
import { EditionTabs } from '../editions/EditionPicker.tsx';
import { useEditionInAddress } from '../editions/useEditionInAddress.ts';
import { Avatar } from '../table/Avatar.tsx';
import { EmptyState, LinkButton, Name, Page } from '../ui/index.ts';
import styles from './LeaderboardPage.module.css';
import { useCommunityText } from './messages.ts';
import { Standings } from './Standings.tsx';

type Entries = Leaderboard['entries'];

export default function LeaderboardPage() {
  const t = useCommunityText();
  const [edition, setEdition] = useEditionInAddress();
  const board = useQuery(useCallback(() => client.leaderboard(edition), [edition]));

  return (
    <Page narrow title={t('board.title')} lead={t('board.lead')}>
      <EditionTabs value={edition} onChange={setEdition} />
      <Loaded query={board}>
        {({ entries }) => (entries.length > 0 ? <Ranking entries={entries} /> : <NobodyYet />)}
      </Loaded>
    </Page>
  );
}

function NobodyYet() {
  const t = useCommunityText();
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
