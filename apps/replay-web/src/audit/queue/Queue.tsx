import { CLAIMS, type Matter, type QueueQuery } from '@ninelives/events';
import { useCallback } from 'react';
import { client } from '../../api/client.ts';
import { Loaded } from '../../api/Failure.tsx';
import { usePages } from '../../moderation/usePages.ts';
import { Button, EmptyState } from '../../ui/index.ts';
import { useAuditText } from '../messages/index.ts';
import { MatchMatter } from './MatchMatter.tsx';
import styles from './queue.module.css';
import { ReportedMatter } from './ReportedMatter.tsx';

export type QueueStatus = NonNullable<QueueQuery['status']>;

function keyOf(matter: Matter): string {
  if (matter.type === 'match') return matter.match.id;
  return matter.type === 'name' ? matter.player.id : `${matter.room} ${matter.message.id}`;
}

export function Queue({ status, search, player }: { status: QueueStatus; search: string; player?: string }) {
  const t = useAuditText();
  // Only the page knows how the claims are worded for its reader.
  const claims = CLAIMS.filter(
    (claim) => search && t(`claim.${claim}`).toLowerCase().includes(search.toLowerCase()),
  ).join();
  const { query, showMore } = usePages(
    useCallback(
      (cursor?: string) => client.moderation.queue({ status, search, claims, player, cursor }),
      [status, search, claims, player],
    ),
  );
  return (
    <Loaded query={query}>
      {(pages) =>
        pages[0]?.matters.length === 0 ? (
          <EmptyState title={t(search ? 'empty.search' : `empty.${status}`)} />
        ) : (
          <>
            <ul className={styles.matters}>
              {pages.flatMap(({ matters, moderator }) =>
                matters.map((matter) => (
                  <li key={keyOf(matter)} className={styles.matter}>
                    {matter.type === 'match' ? (
                      <MatchMatter {...{ matter, moderator }} />
                    ) : (
                      <ReportedMatter matter={matter} />
                    )}
                  </li>
                )),
              )}
            </ul>
            {showMore && <Button onClick={showMore}>{t('more')}</Button>}
          </>
        )
      }
    </Loaded>
  );
}
