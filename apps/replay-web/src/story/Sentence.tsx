import { narrate, type Scene, type Viewer } from '@ninelives/engine';
import type { Line } from '@ninelives/events';
import { createElement, Fragment, type ReactNode, use } from 'react';
import { CardChip } from '../cards/CardChip.tsx';
import { Name } from '../ui/index.ts';
import { useVoidText } from '../void/messages.ts';
import { MatchIsVoid } from '../void/no-result.ts';
import { MatchAnnotations } from './annotations.ts';
import { fillBlanks, type Pen } from './blanks.ts';
import { useSentences } from './messages/index.ts';
import { keyFor } from './person.ts';
import styles from './Sentence.module.css';

export const pagePen: Pen<ReactNode> = {
  name: (name) => <Name className={styles.name}>{name}</Name>,
  card: (card) => <CardChip card={card} />,
  join: (parts) => createElement(Fragment, null, ...parts),
};

/** A line of the narrator's in the reader's language. The seat `you` is spoken to in the second person. */
export function LineText({ line, you = null }: { line: Line; you?: Viewer }) {
  const t = useSentences();
  const voidText = useVoidText();
  const isVoidWin = use(MatchIsVoid) && line.key === 'won';
  const blanks = fillBlanks(line, t.language, pagePen);
  const { standIn } = line;
  return (
    <span>
      {isVoidWin ? voidText.rich('lastStanding', blanks) : t.rich(keyFor(line, you), blanks)}{' '}
      {standIn && (
        <span className={styles.standIn} data-by={standIn}>
          {t(`by-${standIn}`)}
        </span>
      )}{' '}
    </span>
  );
}

/** An event in words. `before` is the fold just before it. */
export function Sentence({ event, before, you }: Scene & { you?: Viewer }) {
  return <LineText line={narrate(event, before, use(MatchAnnotations))} you={you} />;
}
