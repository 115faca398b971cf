import type { PlayerStatistics, Profile } from '@ninelives/events';
import { Bomb, Hand, HeartPulse, Layers, type LucideIcon, Scissors, Trophy } from 'lucide-react';
import { useCallback } from 'react';
import { Link, useParams } from 'wouter';
import { Habits } from '../analysis/habits/Habits.tsx';
import { client } from '../api/client.ts';
import { codeOf, Failure, Loaded } from '../api/Failure.tsx';
import { useQuery } from '../api/useQuery.ts';
import { NotFound } from '../app/NotFound.tsx';
import { EditionBadge } from '../editions/EditionBadge.tsx';
import { useEditionText } from '../editions/messages.ts';
import { historyPath } from '../history/filters.ts';
import { MatchList } from '../history/MatchList.tsx';
import { isolate } from '../i18n/names.ts';
import { PlayerRecord } from '../moderation/PlayerRecord.tsx';
import { ReportName } from '../moderation/ReportName.tsx';
import { useKeptUp } from '../moderation/useKeptUp.ts';
import { Avatar } from '../table/Avatar.tsx';
import { EmptyState, type Fill, Loading, Page, Section, Sticker } from '../ui/index.ts';
import { useCommunityText } from './messages.ts';
import styles from './ProfilePage.module.css';
import { Standings } from './Standings.tsx';

const RECENT_MATCHES = 8;

const TILES: { figure: keyof PlayerStatistics; icon: LucideIcon; fill: Fill }[] = [
  { figure: 'matches', icon: Layers, fill: 'sky' },
  { figure: 'wins', icon: Trophy, fill: 'sun' },
  { figure: 'nopes', icon: Hand, fill: 'rose' },
  { figure: 'defuses', icon: Scissors, fill: 'mint' },
  { figure: 'revivals', icon: HeartPulse, fill: 'lime' },
  { figure: 'explosions', icon: Bomb, fill: 'tomato' },
];

export default function ProfilePage() {
  const t = useCommunityText();
  const { id = '' } = useParams();
  const { data: profile, error, reload } = useKeptUp(useCallback(() => client.profile(id), [id]));
  if (codeOf(error) === 'not-found' || codeOf(error) === 'bad-request') return <NotFound what="player" />;
  if (!profile) return error ? <Failure page error={error} retry={reload} /> : <Loading />;

  const { name, bot, statistics, ratings } = profile;
  const winRate = statistics.matches > 0 && t.number(statistics.wins / statistics.matches, { style: 'percent' });
  return (
    <Page
      title={isolate(name)}
      lead={[bot && t('profile.bot'), winRate && t('profile.winRate', { rate: winRate })].filter(Boolean).join(' ')}
      picture={<Avatar name={name} className={styles.portrait} />}
      actions={<ReportName player={profile} size="sm" />}
    >
      <PlayerRecord player={profile} />
      <dl className={styles.tiles}>
        {TILES.map(({ figure, ...look }) => (
          <div key={figure} className={styles.tile}>
            <dt>
              <Sticker {...look} />
              {t(figure)}
            </dt>
            <dd>{t.number(statistics[figure])}</dd>
          </div>
        ))}
      </dl>
      <Habits player={id} />
      <Ratings ratings={ratings} bot={bot} />
      <RecentMatches key={name} player={id} />
    </Page>
  );
}

function Ratings({ ratings, bot }: Pick<Profile, 'ratings' | 'bot'>) {
  const t = useCommunityText();
  const editionText = useEditionText();
  const rows = ratings.map(({ edition, ...standing }) => ({
    ...standing,
    id: edition,
    subject: (
      <Link href={`/leaderboard?edition=${edition}${bot ? '&bots=true' : ''}`}>
        <EditionBadge edition={edition} />
      </Link>
    ),
  }));
  return (
    <Section title={t('profile.ratings')}>
      {rows.length > 0 ? (
        <Standings label={t('profile.ratings')} subject={editionText('edition')} rows={rows} />
      ) : (
        <p className={styles.unrated}>{t(bot ? 'board.howForBots' : 'board.how')}</p>
      )}
    </Section>
  );
}

function RecentMatches({ player }: { player: string }) {
  const t = useCommunityText();
  const page = useQuery(useCallback(() => client.matches({ player, limit: RECENT_MATCHES }), [player]));
  return (
    <Section title={t('profile.recent')} more={<Link href={historyPath({ player })}>{t('profile.all')}</Link>}>
      <Loaded query={page}>
        {({ matches }) =>
          matches.length > 0 ? <MatchList matches={matches} /> : <EmptyState title={t('profile.none')} />
        }
      </Loaded>
    </Section>
  );
}
