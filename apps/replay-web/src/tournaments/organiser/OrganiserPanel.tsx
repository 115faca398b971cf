import { MIN_SEATS, type Tournament } from '@ninelives/events';
import { CalendarClock, Flag, Play, Settings2 } from 'lucide-react';
import { useState } from 'react';
import { Problem } from '../../api/Failure.tsx';
import { Button, Panel } from '../../ui/index.ts';
import { useTournamentText } from '../messages/index.ts';
import styles from '../tournament.module.css';
import { countCheckedIn, useCommands } from '../tournament.ts';
import { ConfirmedCommand } from './ConfirmedCommand.tsx';
import { ScheduleDialog, SettingsDialog } from './dialogs.tsx';

export function OrganiserPanel({ tournament }: { tournament: Tournament }) {
  const t = useTournamentText();
  const { send, busy, error } = useCommands(tournament);
  const [open, setOpen] = useState<'settings' | 'schedule' | null>(null);
  const { next, status, rounds } = tournament;
  const hasPlayers = countCheckedIn(tournament) >= MIN_SEATS;
  const ending = rounds.length === 0 ? 'callOff' : 'finish';
  const dialog = { tournament, onClose: () => setOpen(null) };

  return (
    <Panel className={styles.column} data-first>
      <h2>{t('organise')}</h2>
      {next && status !== 'playing' && (
        <>
          <Button
            variant="mint"
            icon={Play}
            aria-disabled={busy || !hasPlayers}
            onClick={() => hasPlayers && send({ type: 'start', round: next.round })}
          >
            {next.final ? t('organise.startFinal') : t('organise.start', { number: next.round })}
          </Button>
          {!hasPlayers && <p className={styles.hint}>{t('progress.held.too-few-players')}</p>}
        </>
      )}
      <Problem error={error} />
      <div className={styles.buttons}>
        <Button size="sm" icon={Settings2} onClick={() => setOpen('settings')}>
          {t('organise.settings')}
        </Button>
        {next && (
          <>
            <Button size="sm" icon={CalendarClock} onClick={() => setOpen('schedule')}>
              {t('organise.schedule')}
            </Button>
            <ConfirmedCommand
              tournament={tournament}
              command={{ type: 'finish' }}
              icon={Flag}
              label={t(`organise.${ending}`)}
              question={t(`organise.${ending}.ask`)}
            >
              {t(`organise.${ending}.text`)}
            </ConfirmedCommand>
          </>
        )}
      </div>
      <p className={styles.hint}>{t('organise.hint')}</p>
      {open === 'settings' && <SettingsDialog {...dialog} />}
      {open === 'schedule' && <ScheduleDialog {...dialog} />}
    </Panel>
  );
}
