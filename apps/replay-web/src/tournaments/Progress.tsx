import type { Tournament } from '@ninelives/events';
import { namesIn } from '../i18n/names.ts';
import { useRoundName, useTournamentText } from './messages/index.ts';
import styles from './tournament.module.css';
import { countCheckedIn } from './tournament.ts';
import { When } from './When.tsx';

function useLines(tournament: Tournament) {
  const t = useTournamentText();
  const roundName = useRoundName();
  const { status, settings, standings, rounds, next, timeCalledAt } = tournament;
  const latest = rounds.at(-1);

  if (status === 'playing' && latest) {
    const count = latest.tables.filter(({ result }) => result === null).length;
    return {
      headline: latest.final ? t('final') : t('progress.round', { number: latest.number, of: settings.rounds }),
      detail: t('progress.tables', { count }),
      timing: timeCalledAt !== null && t.rich('progress.limit', { when: <When at={timeCalledAt} /> }),
    };
  }
  if (!next) {
    const winners = standings.flatMap(({ rank, name }) => (rank === 1 ? name : []));
    const names = namesIn(t.language, winners);
    return {
      headline: winners.length > 0 ? t('progress.won', { count: winners.length, names }) : t('progress.calledOff'),
    };
  }
  const wait = next.heldBy ? t(`progress.held.${next.heldBy}`) : t('progress.organiser');
  return {
    headline: t('progress.next', { round: roundName(next.round, next.final) }),
    detail: t('progress.checkedIn', { count: countCheckedIn(tournament) }),
    timing: next.startsAt === null || next.heldBy ? wait : t.rich('starts', { when: <When at={next.startsAt} /> }),
  };
}

/** Where the tournament stands, and what it waits for. */
export function Progress({ tournament }: { tournament: Tournament }) {
  const { headline, detail, timing } = useLines(tournament);
  return (
    <div className={styles.progress}>
      <h2 aria-live="polite">{headline}</h2>
      {timing && <p data-timing>{timing}</p>}
      {detail && <p>{detail}</p>}
    </div>
  );
}
