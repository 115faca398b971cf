import type { Game } from '@ninelives/engine';
import type { UnchainedEvent } from '@ninelives/events';
import { createElement, Fragment, type ReactNode } from 'react';
import { CardChip } from '../cards/CardChip.tsx';
import { Name } from '../ui/index.ts';
import { fillBlanks, type Pen, standInFor } from './blanks.ts';
import { useSentences } from './messages/index.ts';
import styles from './Sentence.module.css';
import { tell } from './tell.ts';

const pen: Pen<ReactNode> = {
  name: (name) => <Name className={styles.name}>{name}</Name>,
  card: (card) => <CardChip card={card} />,
  join: (parts) => createElement(Fragment, null, ...parts),
};

/** An event in words. `before` is the fold just before it. */
export function Sentence({ event, before }: { event: UnchainedEvent; before: Game }) {
  const t = useSentences();
  const line = tell(event, before);
  const standIn = standInFor(event);
  return (
    <span>
      {t.rich(line.key, fillBlanks(line, t.language, pen))}{' '}
      {standIn && (
        <span className={styles.standIn} data-by={standIn}>
          {t(`by-${standIn}`)}
        </span>
      )}{' '}
    </span>
  );
}
