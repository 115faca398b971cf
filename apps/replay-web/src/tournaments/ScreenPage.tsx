import type { Tournament } from '@ninelives/events';
import { useEffect, useReducer } from 'react';
import { useParams } from 'wouter';
import { isolate } from '../i18n/names.ts';
import { QrCode } from '../sharing/QrCode.tsx';
import { useSharedAddress } from '../sharing/useSharedAddress.ts';
import { Alert, Name, useTitle } from '../ui/index.ts';
import { FollowedTournament } from './FollowedTournament.tsx';
import { useTournamentText } from './messages/index.ts';
import { Progress } from './Progress.tsx';
import { tournamentPath } from './paths.ts';
import styles from './ScreenPage.module.css';
import { Standings } from './Standings.tsx';
import { takesEntries } from './tournament.ts';

const ROWS_IN_A_COLUMN = 15;
const ROWS_ON_A_PAGE = 2 * ROWS_IN_A_COLUMN;
const PAGE_SHOWN_MS = 10_000;
const NOBODY = { player: null, entropy: null, invitation: null };

/** The standings for a whole hall. It shows no invitation and marks nobody's row, whoever's browser it is in. */
export default function ScreenPage() {
  const { id = '' } = useParams();
  return (
    <FollowedTournament key={id} id={id}>
      {(tournament, isConnected) => <Screen tournament={{ ...tournament, you: NOBODY }} isConnected={isConnected} />}
    </FollowedTournament>
  );
}

function Screen({ tournament, isConnected }: { tournament: Tournament; isConnected: boolean }) {
  const t = useTournamentText();
  const { id, settings, standings } = tournament;
  const address = useSharedAddress(tournamentPath(id));
  const [turns, turnPage] = useReducer((count: number) => count + 1, 0);
  useEffect(() => {
    const timer = setInterval(turnPage, PAGE_SHOWN_MS);
    return () => clearInterval(timer);
  }, []);
  useTitle(isolate(settings.name));

  const pages = Math.max(1, Math.ceil(standings.length / ROWS_ON_A_PAGE));
  const first = (turns % pages) * ROWS_ON_A_PAGE;
  const starts = [first, first + ROWS_IN_A_COLUMN].filter((start) => start < standings.length);
  const isOpen = takesEntries(tournament) && settings.entry === 'open';
  return (
    <div className={styles.screen}>
      <div className={styles.side}>
        <h1>
          <Name>{settings.name}</Name>
        </h1>
        <Progress tournament={tournament} />
        <Alert>{!isConnected && t('reconnecting')}</Alert>
        {address && (
          <figure>
            <QrCode text={address.url} label={t('share.link')} className={styles.qr} />
            <figcaption>{t(isOpen ? 'screen.enter' : 'screen.follow')}</figcaption>
          </figure>
        )}
        {pages > 1 && <p>{t('screen.page', { page: (turns % pages) + 1, pages })}</p>}
      </div>
      <div className={styles.columns}>
        {starts.map((start) => (
          <Standings key={start} tournament={tournament} rows={standings.slice(start, start + ROWS_IN_A_COLUMN)} />
        ))}
        {standings.length === 0 && <p>{t('entrants.none')}</p>}
      </div>
    </div>
  );
}
