import { choiceOf, type Game } from '@ninelives/engine';
import { Radio } from 'lucide-react';
import { memo } from 'react';
import { EditionBadge } from '../editions/EditionBadge.tsx';
import { namesIn } from '../i18n/names.ts';
import { Badge, useTitle } from '../ui/index.ts';
import styles from './Heading.module.css';
import { useReplayText } from './messages/index.ts';

interface HeadingProps {
  head: Game;
  live: boolean;
  /** Inside another page, which has the main heading and names the tab. */
  inPage: boolean;
}

/** Who played, which edition and when. It keeps the winner to itself. */
export const Heading = memo(function Heading({ head, live, inPage }: HeadingProps) {
  const t = useReplayText();
  const players = namesIn(
    t.language,
    head.seats.map(({ name }) => name),
  );
  const title = players || t('title');
  useTitle(inPage || live ? null : players ? `${t('title')}: ${players}` : title);
  const Title = inPage ? 'h2' : 'h1';
  const date = new Date(head.createdAt);

  return (
    <div className={styles.heading}>
      <Title className={styles.title}>{title}</Title>
      <EditionBadge {...choiceOf(head)} />
      {live ? (
        <Badge fill="tomato" icon={Radio}>
          {t('live')}
        </Badge>
      ) : (
        <time dateTime={date.toISOString()} title={date.toLocaleString(t.language)}>
          {date.toLocaleDateString(t.language, { dateStyle: 'medium' })}
        </time>
      )}
    </div>
  );
});
