import { placingsAt } from '@ninelives/engine';
import type { Round, Tournament, TournamentTable } from '@ninelives/events';
import { AlarmClock, Clapperboard, Eye } from 'lucide-react';
import { useState } from 'react';
import { Badge, Choice, LinkButton, Name, Section } from '../ui/index.ts';
import { useRoundName, useTournamentText } from './messages/index.ts';
import { ConfirmedCommand } from './organiser/ConfirmedCommand.tsx';
import styles from './tournament.module.css';
import { isOrganiser, nameIn } from './tournament.ts';

/** The tables of one round, which is the latest until the viewer chooses another. */
export function Rounds({ tournament }: { tournament: Tournament }) {
  const t = useTournamentText();
  const roundName = useRoundName();
  const { rounds } = tournament;
  const [chosen, choose] = useState<number | null>(null);
  const round = rounds[(chosen ?? rounds.length) - 1];
  if (!round) return null;

  const picker = (
    <Choice
      label={t('tables.round')}
      hideLabel
      value={round.number}
      values={rounds.map(({ number }) => number)}
      nameOf={(number) => roundName(number, rounds[number - 1]?.final ?? false)}
      onChange={(number) => choose(number === rounds.length ? null : number)}
    />
  );
  return (
    <Section title={t('tables')} more={picker}>
      <ul className={styles.tables}>
        {round.tables.map((table, index) => (
          <TableCard key={table.match} {...{ tournament, round, table }} number={index + 1} />
        ))}
      </ul>
    </Section>
  );
}

interface TableCardProps {
  tournament: Tournament;
  round: Round;
  table: TournamentTable;
  number: number;
}

function TableCard({ tournament, round, table, number }: TableCardProps) {
  const t = useTournamentText();
  const { match, players, result, timeCalled } = table;
  const placings = result
    ? placingsAt(players, result)
    : players.map((player) => ({ player, place: null, points: null }));
  return (
    <li data-you={players.some((player) => player === tournament.you.player) || undefined}>
      <h3>
        {t('table', { number })} {!result && <Badge fill="mint">{t('table.playing')}</Badge>}
        {result && result.outcome !== 'counted' && <Badge fill="rose">{t(`table.${result.outcome}`)}</Badge>}{' '}
        {timeCalled && <Badge fill="sun">{t('table.timeCalled')}</Badge>}
      </h3>
      <ol className={styles.placings}>
        {placings.map(({ player, place, points }) => (
          <li key={player}>
            {result && <span>{place === null ? '–' : t.number(place)}</span>}
            <Name cut>{nameIn(tournament, player)}</Name>
            {result?.noShows.includes(player) && <small>{t('status.absent')}</small>}
            {points !== null && !round.final && <b>{t.number(points)}</b>}
          </li>
        ))}
      </ol>
      {round.dealtAt !== null && (
        <div className={styles.buttons}>
          <LinkButton href={`/matches/${match}`} size="sm" icon={result ? Clapperboard : Eye}>
            {t(result ? 'table.replay' : 'table.watch')}
          </LinkButton>
          {isOrganiser(tournament) && !result && !timeCalled && (
            <ConfirmedCommand
              tournament={tournament}
              command={{ type: 'call-time', match }}
              icon={AlarmClock}
              label={t('organise.callTime')}
              question={t('organise.callTime.ask', { number })}
            >
              {t('organise.callTime.text')}
            </ConfirmedCommand>
          )}
        </div>
      )}
    </li>
  );
}
