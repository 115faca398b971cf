import { MAX_SEARCH_LENGTH } from '@ninelives/events';
import { ScrollText } from 'lucide-react';
import { Link, useSearchParams } from 'wouter';
import { useAccount } from '../account/account.ts';
import { useIsModerator } from '../attention/AttentionProvider.tsx';
import { useModerationText } from '../moderation/messages/index.ts';
import { catchUp } from '../moderation/useKeptUp.ts';
import { EmptyState, LinkButton, Page, Segmented, TextField, useSearchDraft } from '../ui/index.ts';
import { Moderators } from './Moderators.tsx';
import { useAuditText } from './messages/index.ts';
import { Queue, type QueueStatus } from './queue/Queue.tsx';
import styles from './queue/queue.module.css';

const STATUSES: readonly QueueStatus[] = ['open', 'ruled', 'all'];

/** Kept in the address, so that Back from a case returns to the same list. */
function useFilters() {
  const [params, setParams] = useSearchParams();
  const set = (name: string, value: string) =>
    setParams((before) => ({ ...Object.fromEntries(before), [name]: value }), { replace: true });
  return {
    status: STATUSES.find((known) => known === params.get('show')) ?? 'open',
    typed: params.get('q')?.slice(0, MAX_SEARCH_LENGTH) ?? '',
    player: params.get('player') ?? undefined,
    set,
  };
}

/** A moderator's queue, or a player's own disputes. */
export default function DisputesPage() {
  const t = useAuditText();
  const moderationText = useModerationText();
  const me = useAccount()?.id;
  const isModerator = useIsModerator();
  const { status, typed, player, set } = useFilters();
  const [draft, setDraft] = useSearchDraft((text) => set('q', text));

  const toLog = (
    <LinkButton href="/moderation" size="sm" icon={ScrollText}>
      {moderationText('log')}
    </LinkButton>
  );
  return (
    <Page
      narrow
      title={t(isModerator ? 'queue' : 'disputes')}
      lead={t(isModerator ? 'leadModerator' : 'leadPlayer')}
      actions={me && toLog}
    >
      <div className={styles.filters}>
        <Segmented<QueueStatus>
          hideLabel
          label={t('show')}
          value={status}
          options={STATUSES.map((value) => ({ value, label: t(`list.${value}`) }))}
          onChange={(value) => set('show', value)}
        />
        <TextField
          hideLabel
          type="search"
          className={styles.search}
          label={t('search')}
          placeholder={t('search.hint')}
          dir={(draft ?? typed) ? 'auto' : undefined}
          maxLength={MAX_SEARCH_LENGTH}
          autoComplete="off"
          value={draft ?? typed}
          onChange={({ target }) => setDraft(target.value)}
        />
      </div>
      {player && (
        <p>
          {t('onePlayer')} <Link href="/disputes">{t('everyone')}</Link>
        </p>
      )}
      {me ? (
        <Queue key={me} {...{ status, player }} search={typed.trim()} />
      ) : (
        <EmptyState title={t(`empty.${status}`)} />
      )}
      <Moderators onChange={catchUp} />
    </Page>
  );
}
