import { HABIT_MATCHES, type Habit, habitsOf } from '@ninelives/engine';
import type { MatchSummary } from '@ninelives/events';
import { type CSSProperties, useCallback } from 'react';
import { Link } from 'wouter';
import { client } from '../../api/client.ts';
import { useQuery } from '../../api/useQuery.ts';
import { reviewPath } from '../../replay/position/address.ts';
import { Section } from '../../ui/index.ts';
import styles from './Habits.module.css';
import { useHabitText } from './messages.ts';
import { useGraded } from './useGraded.ts';

/** The kinds of mistake that recur in a player's last matches, and what they cost. */
export function Habits({ player }: { player: string }) {
  const load = useCallback(() => client.matches({ player, status: 'finished', limit: HABIT_MATCHES }), [player]);
  const matches = useQuery(load).data?.matches;
  return matches?.length ? <HabitList key={player} player={player} matches={matches} /> : null;
}

function HabitList({ player, matches }: { player: string; matches: readonly MatchSummary[] }) {
  const t = useHabitText();
  const tried = useGraded(player, matches);
  const graded = tried.filter((one) => one !== null);
  const { habits, accuracy } = habitsOf(graded);
  const isWorking = tried.length < matches.length;
  const seatIn = (match: string) => graded.find((one) => one.match === match)?.seat ?? 0;

  return (
    <Section title={t('title')}>
      <p className={styles.lead} role="status" aria-busy={isWorking}>
        {accuracy !== null && t('lead', { count: graded.length, accuracy: t.number(accuracy, { style: 'percent' }) })}{' '}
        {graded.length < tried.length && t('skipped', { count: tried.length - graded.length })}{' '}
        {isWorking
          ? t('working', { next: tried.length + 1, total: matches.length })
          : graded.length > 0 && t(habits.length > 0 ? 'legend' : 'none')}
      </p>
      <ol className={styles.habits}>
        {habits.map((habit) => (
          <HabitCard key={habit.kind} habit={habit} seat={seatIn(habit.worst.match)} dearest={habits[0]?.loss ?? 1} />
        ))}
      </ol>
    </Section>
  );
}

function HabitCard({ habit, seat, dearest }: { habit: Habit; seat: number; dearest: number }) {
  const t = useHabitText();
  const { kind, count, matches, loss, lossPerMatch, worst } = habit;
  return (
    <li className={styles.habit} style={{ '--share': loss / dearest } as CSSProperties}>
      <h3>{t(`kind.${kind}`)}</h3>
      <p className={styles.cost}>
        <b dir="ltr">{t.number(-100 * lossPerMatch, { maximumFractionDigits: 1 })}</b> {t('cost')}
      </p>
      <p>
        {t('times', { count })} {t('matches', { count: matches })} ·{' '}
        <Link href={reviewPath(worst.match, worst.seq - 1, seat)}>{t('worst')}</Link>
      </p>
    </li>
  );
}
