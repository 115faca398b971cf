import type { Tournament, TournamentStanding } from '@ninelives/events';
import { Crown, Undo2, UserX } from 'lucide-react';
import { Problem } from '../../api/Failure.tsx';
import { isolate } from '../../i18n/names.ts';
import { Button } from '../../ui/index.ts';
import { useTournamentText } from '../messages/index.ts';
import styles from '../tournament.module.css';
import { useCommands } from '../tournament.ts';
import { ConfirmedCommand } from './ConfirmedCommand.tsx';

/** What the organiser can do about one entrant. */
export function PlayerControls({ tournament, standing }: { tournament: Tournament; standing: TournamentStanding }) {
  const t = useTournamentText();
  const { send, error } = useCommands(tournament);
  const { player, status } = standing;
  if (player === tournament.you.player) return null;

  const confirmed = (type: 'remove' | 'hand-over') => (
    <ConfirmedCommand
      tournament={tournament}
      command={{ type, player }}
      icon={type === 'remove' ? UserX : Crown}
      label={t(`organise.${type}`)}
      question={t(`organise.${type}.ask`, { name: isolate(standing.name) })}
    >
      {t(`organise.${type}.text`)}
    </ConfirmedCommand>
  );
  return (
    <div className={styles.buttons}>
      {status === 'removed' ? (
        <Button size="sm" icon={Undo2} onClick={() => send({ type: 'readmit', player })}>
          {t('organise.readmit')}
        </Button>
      ) : (
        <>
          {confirmed('hand-over')}
          {confirmed('remove')}
        </>
      )}
      <Problem error={error} />
    </div>
  );
}
