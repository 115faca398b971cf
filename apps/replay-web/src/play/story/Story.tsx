import type { Viewer } from '@ninelives/engine';
import { ChevronDown, ChevronUp } from 'lucide-react';
import { memo, type ReactNode, useState } from 'react';
import { listsIn } from '../../i18n/names.ts';
import { Sentence } from '../../story/Sentence.tsx';
import { nameAt } from '../../table/names.ts';
import { IconButton } from '../../ui/index.ts';
import { usePlayText } from '../messages/index.ts';
import type { Passage } from './chronicle.ts';
import styles from './Story.module.css';

/** Rewinding reaches the rest. */
const MOST_KEPT = 40;

const Paragraph = memo(
  function Paragraph({ passage: { scenes, drawers, isYours }, you }: { passage: Passage; you: Viewer }) {
    const t = usePlayText();
    const game = scenes[0]?.before;
    const names = game && drawers && drawers.length > 1 && drawers.map((seat) => nameAt(game, seat));
    return (
      <li data-yours={isYours || undefined}>
        {names
          ? t('eachDrew', { names: listsIn(t.language).format(names) })
          : scenes.map((scene) => <Sentence key={scene.event.seq} {...scene} you={you} />)}
      </li>
    );
  },
  (old, now) =>
    old.passage.to === now.passage.to &&
    old.passage.scenes[0]?.before === now.passage.scenes[0]?.before &&
    old.you === now.you,
);

interface StoryProps {
  passages: readonly Passage[];
  you: Viewer;
  /** Comes before the first passage. */
  preface: ReactNode;
}

/** What has just happened, with the newest at the foot, next to what is asked now. */
export function Story({ passages, you, preface }: StoryProps) {
  const t = usePlayText();
  const [isTall, setTall] = useState(false);
  return (
    <div className={styles.story} data-tall={isTall || undefined}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, which a keyboard must be able to do. */}
      <section className={styles.scroll} aria-label={t('story')} tabIndex={0}>
        <ul className={styles.passages}>
          {passages.length < MOST_KEPT && <li data-preface>{preface}</li>}
          {passages.slice(-MOST_KEPT).map((passage) => (
            <Paragraph key={passage.from} passage={passage} you={you} />
          ))}
        </ul>
      </section>
      <IconButton
        className={styles.more}
        variant="ghost"
        size="sm"
        icon={isTall ? ChevronDown : ChevronUp}
        label={t('moreStory')}
        aria-expanded={isTall}
        onClick={() => setTall(!isTall)}
      />
    </div>
  );
}
