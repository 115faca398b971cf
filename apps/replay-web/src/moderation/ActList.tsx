import type { Act } from '@ninelives/events';
import { useCallback } from 'react';
import { Link } from 'wouter';
import { client } from '../api/client.ts';
import { Loaded } from '../api/Failure.tsx';
import { Statement } from '../audit/Statement.tsx';
import { Time } from '../audit/Time.tsx';
import { Button, Name } from '../ui/index.ts';
import { useModerationText } from './messages/index.ts';
import styles from './moderation.module.css';
import { People, ProfileLink } from './People.tsx';
import { termOf } from './SanctionNotice.tsx';
import { usePages } from './usePages.ts';

function Entry({ act }: { act: Act }) {
  const t = useModerationText();
  const { number, type, at, moderator, concerned, match, reason, removed, until } = act;
  const names = { moderator: <ProfileLink {...moderator} />, who: <People people={concerned} /> };
  return (
    <li className={styles.act}>
      <p>
        <strong>{t.rich(`did.${type}`, names)}</strong> {(type === 'mute' || type === 'suspend') && termOf(t, until)}
      </p>
      {!type.startsWith('remove') && (match ?? act.room) && concerned.length > 0 && <p>{t.rich('players', names)}</p>}
      {removed !== null && <p className={styles.quiet}>{t.rich('removed', { text: <Name>{removed}</Name> })}</p>}
      <Statement>{reason}</Statement>
      <p className={styles.buttons}>
        <span className={styles.quiet}>{t('entry', { number })}</span>
        <Time at={at} />
        {match && <Link href={`/matches/${match}`}>{t('toMatch')}</Link>}
      </p>
    </li>
  );
}

/** The log, or its entries that concern one player. */
export function ActList({ player }: { player?: string }) {
  const t = useModerationText();
  const { query, showMore } = usePages(
    useCallback((cursor?: number) => client.moderation.log({ player, cursor }), [player]),
  );
  return (
    <Loaded query={query}>
      {(pages) => (
        <>
          {pages[0]?.acts.length === 0 && <p className={styles.quiet}>{t('log.empty')}</p>}
          <ol className={styles.stack} aria-label={t('log')}>
            {pages.flatMap(({ acts }) => acts.map((act) => <Entry key={act.number} act={act} />))}
          </ol>
          {showMore && <Button onClick={showMore}>{t('more')}</Button>}
        </>
      )}
    </Loaded>
  );
}
