import { useCallback } from 'react';
import { LogWithheld } from '../account/data/LogWithheld.tsx';
import { client } from '../api/client.ts';
import { codeOf } from '../api/Failure.tsx';
import { useLog } from '../api/useLog.ts';
import { useQuery } from '../api/useQuery.ts';
import { useDocumentPreferences } from '../app/App.tsx';
import { ShownNames } from '../moderation/ShownNames.tsx';
import { momentIn } from '../replay/position/address.ts';
import { Replay } from '../replay/Replay.tsx';
import { MatchAnnotations } from '../story/annotations.ts';
import { EmptyState, Loading } from '../ui/index.ts';
import { Standing } from '../void/Standing.tsx';
import styles from './embed.module.css';
import { useEmbedText } from './messages.ts';

/**
 * All that runs in another site's frame. It has no router and nothing that acts for a player, so a hostile page can
 * trick nobody into a click that matters.
 */
export default function EmbedPage() {
  const t = useEmbedText();
  const match = location.pathname.split('/')[2] ?? '';
  const { data: log, error: unread } = useLog(match);
  const readBeside = useCallback(() => Promise.all([client.annotations(match), client.names(match)]), [match]);
  const { data: beside, error = unread } = useQuery(readBeside);
  useDocumentPreferences();

  if (codeOf(error) === 'log-withheld') return <LogWithheld isEmbedded />;
  if (error) return <EmptyState page title={t(codeOf(error) === 'match-not-ended' ? 'notEnded' : 'missing')} />;
  if (!log || !beside) return <Loading />;
  const [annotations, names] = beside;
  return (
    <main className={styles.page}>
      <Standing match={match}>
        <MatchAnnotations value={annotations}>
          <ShownNames log={log.events} names={names}>
            {(events) => <Replay events={events} start={momentIn(location.search)} embedded />}
          </ShownNames>
        </MatchAnnotations>
      </Standing>
      <a className={styles.source} href={`/matches/${match}${location.search}`} target="_blank" rel="noreferrer">
        {t('open')}
      </a>
    </main>
  );
}
