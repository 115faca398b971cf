import type { MatchQuery } from '@ninelives/events';
import { lazy, useCallback } from 'react';
import { Link } from 'wouter';
import { client } from '../api/client.ts';
import { Loaded } from '../api/Failure.tsx';
import { useQuery } from '../api/useQuery.ts';
import { useAttention } from '../attention/AttentionProvider.tsx';
import { RoomList } from '../attention/Waiting.tsx';
import { historyPath } from '../history/filters.ts';
import { MatchList } from '../history/MatchList.tsx';
import { LazyPart, Mascot, Section } from '../ui/index.ts';
import styles from './HomePage.module.css';
import { useHomeText } from './messages.ts';

const OfferPanel = lazy(() => import('../account/recovery/OfferPanel.tsx'));

const SHELF_SIZE = 8;
const RECENT_MATCHES = 4;
const REFRESH_MS = 6000;

const list = async (query: MatchQuery) => (await client.matches({ ...query, limit: SHELF_SIZE })).matches;

async function loadTables(player: string | undefined) {
  const [lobbies, rooms] = await Promise.all([list({ status: 'lobby' }), client.rooms.open()]);
  return { rooms, lobbies: lobbies.filter(({ seats }) => seats.every((seat) => seat.player !== player)) };
}

/** The public rooms that someone is in, and the tables with a seat free. */
export function Tables({ player }: { player: string | undefined }) {
  const t = useHomeText();
  const ownRooms = useAttention()?.rooms ?? [];
  const tables = useQuery(
    useCallback(() => loadTables(player), [player]),
    REFRESH_MS,
  );

  function show({ rooms, lobbies }: Awaited<ReturnType<typeof loadTables>>) {
    const others = rooms.filter(({ id }) => !ownRooms.some((own) => own.id === id)).slice(0, SHELF_SIZE);
    if (others.length + lobbies.length === 0) return <NoTables />;
    return (
      <>
        {others.length > 0 && <RoomList rooms={others} />}
        {lobbies.length > 0 && <MatchList matches={lobbies} />}
      </>
    );
  }

  return (
    <Section title={t('open')} more={<Link href={historyPath({ status: 'playing' })}>{t('watchLive')}</Link>}>
      <Loaded query={tables}>{show}</Loaded>
    </Section>
  );
}

function NoTables() {
  const t = useHomeText();
  return (
    <div className={styles.quiet}>
      <Mascot mood="asleep" />
      <p>
        <strong>{t('noTables.title')}</strong> {t('noTables.text')}
      </p>
    </div>
  );
}

/** The player's last few matches that were played to the end. */
export function Recent({ player }: { player: string }) {
  const t = useHomeText();
  const recent = useQuery(
    useCallback(() => client.matches({ player, status: 'finished', limit: RECENT_MATCHES }), [player]),
  );
  if (!recent.data?.matches.length) return null;
  return (
    <Section title={t('recent')} more={<Link href={`/players/${player}`}>{t('myPage')}</Link>}>
      <MatchList matches={recent.data.matches} />
      <LazyPart quiet>
        <OfferPanel />
      </LazyPart>
    </Section>
  );
}

const loadExamples = () => client.examples();

export function Examples() {
  const t = useHomeText();
  const examples = useQuery(loadExamples);
  return (
    <Section title={t('examples')} more={<Link href={historyPath({ status: 'finished' })}>{t('allReplays')}</Link>}>
      <div className={styles.examples}>
        <Loaded query={examples}>{({ matches }) => <MatchList matches={matches} />}</Loaded>
      </div>
    </Section>
  );
}
