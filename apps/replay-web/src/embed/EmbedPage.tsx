import { useCallback } from 'react';
import { client } from '../api/client.ts';
import { codeOf } from '../api/Failure.tsx';
import { useLog } from '../api/useLog.ts';
import { useQuery } from '../api/useQuery.ts';
import { useDocumentPreferences } from '../app/App.tsx';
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
  const { data: annotations, error = unread } = useQuery(useCallback(() => client.annotations(match), [match]));
  useDocumentPreferences();

  if (error) return <EmptyState page title={t(codeOf(error) === 'match-not-ended' ? 'notEnded' : 'missing')} />;
  if (!log || !annotations) return <Loading />;
  return (
    <main className={styles.page}>
      <Standing match={match}>
        <MatchAnnotations value={annotations}>
          <Replay events={log.events} start={momentIn(location.search)} embedded />
        </MatchAnnotations>
      </Standing>
      <a className={styles.source} href={`/matches/${match}${location.search}`} target="_blank" rel="noreferrer">
        {t('open')}
      </a>
    </main>
  );
}
