import type { Tournament } from '@ninelives/events';
import { useEffect, useRef, useState } from 'react';
import { useParams } from 'wouter';
import { navigate } from 'wouter/use-browser-location';
import { useAccount } from '../account/account.ts';
import { isolate } from '../i18n/names.ts';
import { Alert, Name, Page, Panel } from '../ui/index.ts';
import { Check } from './Check.tsx';
import { FollowedTournament } from './FollowedTournament.tsx';
import { useTournamentText } from './messages/index.ts';
import { OrganiserPanel } from './organiser/OrganiserPanel.tsx';
import { PlayerDialog } from './PlayerDialog.tsx';
import { Progress } from './Progress.tsx';
import { Rounds } from './Rounds.tsx';
import { Rules } from './Rules.tsx';
import { Share } from './Share.tsx';
import { FoldedStandings } from './Standings.tsx';
import styles from './tournament.module.css';
import { isOrganiser, standingOf, tableInPlay } from './tournament.ts';
import { YourPart } from './YourPart.tsx';

/** One address for the organiser, the players and whoever watches. */
export default function TournamentPage() {
  const { id = '' } = useParams();
  return (
    <FollowedTournament key={id} id={id}>
      {(tournament, isConnected) => <Overview tournament={tournament} isConnected={isConnected} />}
    </FollowedTournament>
  );
}

/** A player who waits here is taken to their table. One who has come from it, to look at the standings, is not. */
function useCallToTable(tournament: Tournament): void {
  const match = tableInPlay(tournament, useAccount()?.id ?? null)?.match;
  const known = useRef(match);
  useEffect(() => {
    if (match && match !== known.current) navigate(`/matches/${match}`);
  }, [match]);
}

function Overview({ tournament, isConnected }: { tournament: Tournament; isConnected: boolean }) {
  const t = useTournamentText();
  const [chosen, choose] = useState<string | null>(null);
  const { settings, organiser, standings, rounds, status } = tournament;
  const standing = standingOf(tournament, chosen);
  const isOrganising = isOrganiser(tournament) && status !== 'finished';
  // Until the first round the organiser needs the link before anything else.
  const isGathering = isOrganising && rounds.length === 0;
  useCallToTable(tournament);

  return (
    <Page title={isolate(settings.name)} lead={t.rich('by', { name: <Name>{organiser.name}</Name> })}>
      <Alert>{!isConnected && t('reconnecting')}</Alert>
      <div className={styles.layout}>
        <div className={styles.main}>
          <Panel className={styles.column} data-first>
            <Progress tournament={tournament} />
            <YourPart tournament={tournament} />
          </Panel>
          <Panel className={styles.column}>
            <h2>{t(rounds.length === 0 ? 'entrants' : status === 'finished' ? 'standings.final' : 'standings')}</h2>
            {standings.length > 0 ? (
              <FoldedStandings tournament={tournament} onChoose={choose} />
            ) : (
              <p>{t('entrants.none')}</p>
            )}
          </Panel>
          <Rounds tournament={tournament} />
          <Rules settings={settings} />
        </div>
        <div className={styles.side}>
          {isOrganising && <OrganiserPanel tournament={tournament} />}
          <div data-first={isGathering || undefined}>
            <Share tournament={tournament} />
          </div>
          <Check tournament={tournament} />
        </div>
      </div>
      {standing && <PlayerDialog {...{ tournament, standing }} onClose={() => choose(null)} />}
    </Page>
  );
}
