import type { MatchCall, RoomSummary, TournamentSummary } from '@ninelives/events';
import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useEditionText } from '../editions/messages.ts';
import { namesIn } from '../i18n/names.ts';
import { dayAndTime } from '../i18n/time.ts';
import { Avatar } from '../table/Avatar.tsx';
import { tournamentPath } from '../tournaments/paths.ts';
import { Name, Section } from '../ui/index.ts';
import { useAttention } from './AttentionProvider.tsx';
import styles from './attention.module.css';
import { tablePath } from './calls.ts';
import { useAttentionText } from './messages.ts';

interface RowProps {
  href: string;
  face: string;
  title: ReactNode;
  details: readonly (string | false)[];
  isUrgent?: boolean;
}

function Row({ href, face, title, details, isUrgent }: RowProps) {
  return (
    <li>
      <Link href={href} className={styles.row} data-urgent={isUrgent || undefined}>
        <Avatar name={face} />
        <span>
          <strong>{title}</strong> {details.filter(Boolean).join(' · ')}
        </span>
        <ArrowRight className="mirrored" />
      </Link>
    </li>
  );
}

function stateOf({ status, paused, away, prompt }: MatchCall) {
  if (status === 'lobby') return 'lobby';
  if (paused) return 'paused';
  if (away) return 'away';
  return prompt ? 'move' : 'playing';
}

export function RoomList({ rooms }: { rooms: readonly RoomSummary[] }) {
  const t = useAttentionText();
  const editionText = useEditionText();
  return (
    <ul className={styles.rows}>
      {rooms.map(({ id, host, settings, here, playing }) => (
        <Row
          key={id}
          href={`/r/${id}`}
          face={host}
          title={t.rich('room', { name: <Name>{host}</Name> })}
          details={[editionText(`name.${settings.edition}`), t('room.here', { count: here }), playing && t('playing')]}
        />
      ))}
    </ul>
  );
}

export function TournamentRows({ tournaments }: { tournaments: readonly TournamentSummary[] }) {
  const t = useAttentionText();
  const editionText = useEditionText();
  return (
    <ul className={styles.rows}>
      {tournaments.map(({ id, status, settings, entrants, round, startsAt }) => (
        <Row
          key={id}
          href={tournamentPath(id)}
          face={settings.name}
          title={<Name>{settings.name}</Name>}
          details={[
            status === 'entering' && startsAt !== null
              ? dayAndTime(startsAt, Date.now(), t.language)
              : t(`tournament.${status}`, { round }),
            t('tournament.entrants', { count: entrants }),
            editionText(`name.${settings.edition}`),
          ]}
        />
      ))}
    </ul>
  );
}

const ROOMS_SHOWN = 4;

/** The player's unfinished matches, those that wait for them first, and then their tournaments and other rooms. */
export function Waiting() {
  const t = useAttentionText();
  const editionText = useEditionText();
  const { matches = [], rooms = [], tournaments = [] } = useAttention() ?? {};
  const idleRooms = rooms.filter(({ id }) => !matches.some(({ room }) => room === id)).slice(0, ROOMS_SHOWN);
  if (matches.length + idleRooms.length + tournaments.length === 0) return null;

  return (
    <div className={styles.waiting}>
      {matches.length > 0 && (
        <Section title={t('mine')}>
          <ul className={styles.rows}>
            {matches.map((match) => (
              <Row
                key={match.id}
                href={tablePath(match)}
                face={match.others[0] ?? match.id}
                title={t(stateOf(match))}
                isUrgent={stateOf(match) === 'move'}
                details={[
                  editionText(`name.${match.edition}`),
                  match.others.length > 0 && t('with', { names: namesIn(t.language, match.others) }),
                ]}
              />
            ))}
          </ul>
        </Section>
      )}
      {tournaments.length > 0 && (
        <Section title={t('tournaments')}>
          <TournamentRows tournaments={tournaments} />
        </Section>
      )}
      {idleRooms.length > 0 && (
        <Section title={t('rooms')}>
          <RoomList rooms={idleRooms} />
        </Section>
      )}
    </div>
  );
}
