import type { Tournament, TournamentStanding } from '@ninelives/events';
import { Armchair, CircleCheck, LogOut, Ticket } from 'lucide-react';
import { useState } from 'react';
import { PlayerForm } from '../account/PlayerForm.tsx';
import { client } from '../api/client.ts';
import { Problem } from '../api/Failure.tsx';
import { Button, Confirmation, LinkButton } from '../ui/index.ts';
import { useTournamentText } from './messages/index.ts';
import { useInvitation } from './paths.ts';
import styles from './tournament.module.css';
import { isOrganiser, standingOf, tableInPlay, takesEntries, useCommands } from './tournament.ts';
import { When } from './When.tsx';

/** What the viewer can do as a player: enter, check in, go to their table or withdraw. */
export function YourPart({ tournament }: { tournament: Tournament }) {
  const own = standingOf(tournament, tournament.you.player);
  return own ? <AsEntrant tournament={tournament} own={own} /> : <Entry tournament={tournament} />;
}

function Entry({ tournament }: { tournament: Tournament }) {
  const t = useTournamentText();
  const { id, next, settings, rounds } = tournament;
  const invitation = useInvitation();
  const mayEnterUninvited = isOrganiser(tournament) && next !== null && !next.final;
  if (tournament.status === 'finished') return null;
  if (!mayEnterUninvited && !takesEntries(tournament)) return <p>{t('entry.over')}</p>;
  if (!mayEnterUninvited && settings.entry === 'invitation' && !invitation) return <p>{t('entry.uninvited')}</p>;
  return (
    <PlayerForm
      label={t(isOrganiser(tournament) ? 'enter.too' : 'enter')}
      icon={Ticket}
      action={() => client.tournaments.enter(id, invitation)}
    >
      {rounds.length > 0 && <p>{t('entry.late')}</p>}
    </PlayerForm>
  );
}

function AsEntrant({ tournament, own }: { tournament: Tournament; own: TournamentStanding }) {
  const t = useTournamentText();
  const { send, busy, error } = useCommands(tournament);
  const [isWithdrawing, setWithdrawing] = useState(false);
  const { next } = tournament;
  const { status, rank, points } = own;
  if (status === 'removed') return <p>{t('you.removed')}</p>;
  const table = tableInPlay(tournament, own.player);
  const opensAt = status === 'checked-in' ? null : (next?.checkInAt ?? null);

  return (
    <>
      {table && (
        <LinkButton href={`/matches/${table.match}`} variant="primary" size="lg" icon={Armchair}>
          {t('you.table', { number: table.number })}
        </LinkButton>
      )}
      {rank !== null && <p className={styles.strong}>{t('you.rank', { rank, points })}</p>}
      {next && !(table && status === 'checked-in') && (
        <p>
          {opensAt === null
            ? t(next.final && status === 'checked-in' ? 'you.final' : `you.${status}`, {
                finalists: tournament.settings.finalists,
              })
            : t.rich('you.early', { when: <When at={opensAt} /> })}
        </p>
      )}
      {next && (
        <div className={styles.buttons}>
          {status !== 'checked-in' && opensAt === null && (
            <Button
              variant="primary"
              icon={CircleCheck}
              aria-disabled={busy}
              onClick={() => send({ type: 'check-in' })}
            >
              {t('checkIn')}
            </Button>
          )}
          {status !== 'withdrawn' && (
            <Button variant="ghost" size="sm" icon={LogOut} onClick={() => setWithdrawing(true)}>
              {t('withdraw')}
            </Button>
          )}
        </div>
      )}
      <Problem error={error} />
      {isWithdrawing && (
        <Confirmation
          title={t('withdraw.ask')}
          confirm={t('withdraw')}
          onConfirm={() => send({ type: 'withdraw' })}
          onClose={() => setWithdrawing(false)}
        >
          {t(rank === null && !table ? 'withdraw.early' : 'withdraw.text')}
        </Confirmation>
      )}
    </>
  );
}
