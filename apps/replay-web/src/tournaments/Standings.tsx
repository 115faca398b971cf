import type { Tournament, TournamentStanding } from '@ninelives/events';
import { Crown } from 'lucide-react';
import { useState } from 'react';
import { Button, Name } from '../ui/index.ts';
import { useTournamentText } from './messages/index.ts';
import styles from './Standings.module.css';
import { tableInPlay } from './tournament.ts';

interface StandingsProps {
  tournament: Tournament;
  /** In place of all the standings. */
  rows?: readonly TournamentStanding[];
  /** Makes each name a button. */
  onChoose?(player: string): void;
}

const SCORES = ['points', 'wins', 'opponents'] as const;
const ONE_DECIMAL = { minimumFractionDigits: 1 };

/** Up to this many are always shown, so that the tables beneath stay in reach. */
const SHOWN_WHOLE = 32;
const SHOWN_FOLDED = 16;

/** Of a large field, the leaders and the viewer, until they ask for all. */
export function FoldedStandings({ tournament, onChoose }: Omit<StandingsProps, 'rows'>) {
  const t = useTournamentText();
  const [isUnfolded, setUnfolded] = useState(false);
  const { standings, you } = tournament;
  const isLarge = standings.length > SHOWN_WHOLE;
  const rows = standings.filter(
    ({ player }, index) => !isLarge || isUnfolded || index < SHOWN_FOLDED || player === you.player,
  );
  return (
    <>
      <Standings {...{ tournament, rows, onChoose }} />
      {isLarge && (
        <Button size="sm" onClick={() => setUnfolded(!isUnfolded)}>
          {isUnfolded ? t('standings.fewer') : t('standings.all', { count: standings.length })}
        </Button>
      )}
    </>
  );
}

export function Standings({ tournament, rows = tournament.standings, onChoose }: StandingsProps) {
  const t = useTournamentText();
  const scores = tournament.rounds.length > 0 ? SCORES : [];
  const isFinished = tournament.status === 'finished';

  function noteOn({ player, status, finalPlace }: TournamentStanding): string | null {
    const table = tableInPlay(tournament, player);
    if (status === 'removed') return t('status.removed');
    if (finalPlace !== null) return t('status.finalist');
    if (table) return t('table', { number: table.number });
    const goesWithoutSaying =
      status === 'checked-in' ? tournament.rounds.length > 0 : isFinished && status !== 'withdrawn';
    return goesWithoutSaying ? null : t(`status.${status}`);
  }

  return (
    <table className={styles.standings} aria-label={t('standings')}>
      <thead>
        <tr>
          {scores.length > 0 && <th scope="col">{t('column.rank')}</th>}
          <th scope="col" className={styles.who}>
            {t('column.name')}
          </th>
          {scores.map((score) => (
            <th key={score} scope="col" title={t(`column.${score}.long`)}>
              {t(`column.${score}`)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((standing) => {
          const { player, name, rank } = standing;
          return (
            <tr key={player} data-you={player === tournament.you.player || undefined} data-rank={rank}>
              {scores.length > 0 && (
                <td>
                  <span className={styles.rank}>{rank === null ? '–' : t.number(rank)}</span>
                </td>
              )}
              <th scope="row" className={styles.who}>
                <div>
                  {isFinished && rank === 1 && <Crown />}
                  {onChoose ? (
                    <button type="button" onClick={() => onChoose(player)}>
                      <Name cut>{name}</Name>
                    </button>
                  ) : (
                    <Name cut>{name}</Name>
                  )}
                  <small>{noteOn(standing)}</small>
                </div>
              </th>
              {scores.map((score) => (
                <td key={score} data-score={score}>
                  {t.number(standing[score], score === 'opponents' ? ONE_DECIMAL : undefined)}
                </td>
              ))}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
