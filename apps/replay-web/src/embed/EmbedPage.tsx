import { LogWithheld } from '../account/data/LogWithheld.tsx';
import { codeOf } from '../api/Failure.tsx';
import { useDocumentPreferences } from '../app/App.tsx';
import { EndedMatch, useEndedMatch } from '../match/EndedMatch.tsx';
import { momentIn } from '../replay/position/address.ts';
import { Replay } from '../replay/Replay.tsx';
import { EmptyState, Loading } from '../ui/index.ts';
import styles from './embed.module.css';
import { useEmbedText } from './messages.ts';

/**
 * All that runs in another site's frame. It has no router and nothing that acts for a player, so a hostile page can
 * trick nobody into a click that matters.
 */
export default function EmbedPage() {
  const t = useEmbedText();
  const match = location.pathname.split('/')[2] ?? '';
  const { ended, error } = useEndedMatch(match);
  useDocumentPreferences();

  if (codeOf(error) === 'log-withheld') return <LogWithheld isEmbedded />;
  if (error) return <EmptyState page title={t(codeOf(error) === 'match-not-ended' ? 'notEnded' : 'missing')} />;
  if (!ended) return <Loading />;
  return (
    <main className={styles.page}>
      <EndedMatch {...ended}>
        {(events) => <Replay events={events} start={momentIn(location.search)} embedded />}
      </EndedMatch>
      <a className={styles.source} href={`/matches/${match}${location.search}`} target="_blank" rel="noreferrer">
        {t('open')}
      </a>
    </main>
  );
}
