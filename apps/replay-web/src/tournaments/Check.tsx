import type { TournamentCheck } from '@ninelives/client';
import type { Tournament } from '@ninelives/events';
import { ShieldCheck } from 'lucide-react';
import { useState } from 'react';
import { Link } from 'wouter';
import { client } from '../api/client.ts';
import { Problem } from '../api/Failure.tsx';
import { useAction } from '../api/useAction.ts';
import { Alert, Button, Panel } from '../ui/index.ts';
import { useRoundName, useTournamentText } from './messages/index.ts';
import styles from './tournament.module.css';

/** Lets anyone check the seating, the results and the standings, in their own browser. */
export function Check({ tournament }: { tournament: Tournament }) {
  const t = useTournamentText();
  const roundName = useRoundName();
  const { run, busy, error } = useAction();
  const [done, setDone] = useState(0);
  const [verdict, setVerdict] = useState<TournamentCheck | null>(null);
  const { commitment, secret, rounds } = tournament;

  async function check(): Promise<void> {
    setVerdict(null);
    setDone(0);
    setVerdict(await client.tournaments.check(tournament, setDone));
  }

  const seeds = [
    [t('check.commitment'), commitment],
    ...rounds.map(({ number, final, seed }) => [roundName(number, final), seed]),
    ...(secret === null ? [] : [[t('check.secret'), secret]]),
  ];
  return (
    <Panel className={styles.column}>
      <h2>{t('check')}</h2>
      <p className={styles.hint}>{t('check.text')}</p>
      {rounds.length > 0 && (
        <Button icon={ShieldCheck} aria-disabled={busy} onClick={() => run(check)}>
          {t('check.run')}
        </Button>
      )}
      {busy && <progress value={done} aria-label={t('check.run')} />}
      {verdict?.sound && (
        <p role="status" className={styles.sound}>
          {t('check.sound', { rounds: verdict.rounds, logs: verdict.logs })}{' '}
          {t(verdict.deals ? 'check.deals' : 'check.dealsLater')}
        </p>
      )}
      {verdict?.sound === false && (
        <Alert>
          {t(`check.${verdict.code}`, { round: verdict.round ?? 0 })}{' '}
          {verdict.match && <Link href={`/matches/${verdict.match}`}>{t('table.replay')}</Link>}
        </Alert>
      )}
      <Problem error={error} />
      <details>
        <summary>{t('check.seeds')}</summary>
        <dl className={styles.rules}>
          {seeds.map(([name, seed]) => (
            <div key={name}>
              <dt>{name}</dt>
              <dd>
                <code dir="ltr">{seed}</code>
              </dd>
            </div>
          ))}
        </dl>
      </details>
    </Panel>
  );
}
