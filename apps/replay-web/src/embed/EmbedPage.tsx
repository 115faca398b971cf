import { codeOf } from '../api/Failure.tsx';
import { useLog } from '../api/useLog.ts';
import { useDocumentPreferences } from '../app/App.tsx';
import { momentIn } from '../replay/position/address.ts';
import { Replay } from '../replay/Replay.tsx';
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
  const { data: log, error } = useLog(match);
  useDocumentPreferences();

  if (error) return <EmptyState page title={t(codeOf(error) === 'match-not-ended' ? 'notEnded' : 'missing')} />;
  if (!log) return <Loading />;
  return (
    <main className={styles.page}>
      <Standing match={match}>
        <Replay events={log.events} start={momentIn(location.search)} embedded />
      </Standing>
      <a className={styles.source} href={`/matches/${match}${location.search}`} target="_blank" rel="noreferrer">
        {t('open')}
      </a>
    </main>
  );
}
