import type { Game } from '@ninelives/engine';
import { Radio } from 'lucide-react';
import { memo } from 'react';
import { EditionBadge } from '../editions/EditionBadge.tsx';
import { isolate } from '../i18n/isolate.ts';
import { listsIn } from '../i18n/lists.ts';
import { Badge, useTitle } from '../ui/index.ts';
import { useReplayText } from './messages/index.ts';
import styles from './Screen.module.css';

interface HeadingProps {
  head: Game;
  live: boolean;
  /** Inside another page, which has the main heading and names the tab. */
  embedded: boolean;
  /** Whether the player is being waited for at the live table. */
  called: boolean;
}

/** Who played, which edition and when. It keeps the winner to itself. */
export const Heading = memo(function Heading({ head, live, embedded, called }: HeadingProps) {
  const t = useReplayText();
  const players = listsIn(t.language).format(head.seats.map(({ name }) => isolate(name)));
  const title = players || t('title');
  useTitle(embedded ? null : called ? t('your-move') : players ? `${t('title')}: ${players}` : title);
  const Title = embedded ? 'h2' : 'h1';
  const date = new Date(head.createdAt);

  return (
    <>
      <Title className={styles.title}>{title}</Title>
      <EditionBadge edition={head.edition} />
      {live ? (
        <Badge fill="tomato" icon={Radio}>
          {t('live')}
        </Badge>
      ) : (
        <time dateTime={date.toISOString()} title={date.toLocaleString(t.language)}>
          {date.toLocaleDateString(t.language, { dateStyle: 'medium' })}
        </time>
      )}
    </>
  );
});
