import { useAccount } from '../account/account.ts';
import { useIsModerator } from '../attention/AttentionProvider.tsx';
import { LinkButton, Page, Panel } from '../ui/index.ts';
import { ActList } from './ActList.tsx';
import { useModerationText } from './messages/index.ts';
import styles from './moderation.module.css';

/** The moderators' log. A player is shown the entries that concern them. */
export default function LogPage() {
  const t = useModerationText();
  const player = useAccount()?.id;
  const isModerator = useIsModerator();
  const toQueue = (
    <LinkButton href="/disputes" size="sm">
      {t('toQueue')}
    </LinkButton>
  );
  return (
    <Page narrow title={t('log')} lead={t(isModerator ? 'log.lead' : 'log.lead.own')} actions={isModerator && toQueue}>
      <Panel className={styles.stack}>{player ? <ActList key={`${player} ${isModerator}`} /> : t('log.empty')}</Panel>
    </Page>
  );
}
