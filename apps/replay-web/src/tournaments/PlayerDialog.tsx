import { placingsAt } from '@ninelives/engine';
import type { Round, Tournament, TournamentStanding } from '@ninelives/events';
import { Link } from 'wouter';
import { Dialog, Name } from '../ui/index.ts';
import { useRoundName, useTournamentText } from './messages/index.ts';
import { PlayerControls } from './organiser/PlayerControls.tsx';
import styles from './tournament.module.css';
import { isOrganiser, tableIn } from './tournament.ts';

interface PlayerDialogProps {
  tournament: Tournament;
  standing: TournamentStanding;
  onClose(): void;
}

/** One entrant's result in each round, with its replay. */
export function PlayerDialog({ tournament, standing, onClose }: PlayerDialogProps) {
  const t = useTournamentText();
  const roundName = useRoundName();
  const { player, name } = standing;

  function resultIn(round: Round) {
    const table = tableIn(round, player);
    if (!table) return t('result.none');
    const { match, players, result } = table;
    const { place = null, points = 0 } =
      (result && placingsAt(players, result).find((one) => one.player === player)) ?? {};
    const unplaced = result?.noShows.includes(player) ? 'status.absent' : 'table.void';
    const outcome = !result
      ? t('table.playing')
      : place === null
        ? t(result.outcome === 'ended-early' ? 'table.ended-early' : unplaced)
        : t('result.place', { place, of: players.length });
    return (
      <Link href={`/matches/${match}`}>
        {outcome}
        {result && !round.final && ` · ${t('result.points', { points })}`}
      </Link>
    );
  }

  return (
    <Dialog title={<Name>{name}</Name>} onClose={onClose}>
      <dl className={styles.results}>
        {tournament.rounds.map((round) => (
          <div key={round.number}>
            <dt>{roundName(round.number, round.final)}</dt>
            <dd>{resultIn(round)}</dd>
          </div>
        ))}
      </dl>
      <Link href={`/players/${player}`}>{t('profile')}</Link>
      {isOrganiser(tournament) && tournament.status !== 'finished' && <PlayerControls {...{ tournament, standing }} />}
    </Dialog>
  );
}
