import { useLayoutEffect, useRef } from 'react';
import { Button } from '../../ui/index.ts';
import { useReplayText } from '../messages/index.ts';
import type { Viewer } from '../position/useViewer.ts';
import styles from './Story.module.css';
import { StoryLine } from './StoryLine.tsx';

/** A page holds all the actions of nearly any match, and bounds what a huge log puts on the screen. */
const PAGE_LENGTH = 250;

/** Scrolls the panel alone: `scrollIntoView` would also move a phone's page away from the table. */
function keepInView(line: HTMLElement): void {
  const panel = line.closest('[role=tabpanel]');
  if (!panel) return;
  const { top, bottom, height } = panel.getBoundingClientRect();
  const place = line.getBoundingClientRect();
  if (place.top < top + height / 8 || place.bottom > bottom - height / 8)
    panel.scrollTop += place.top - top - height / 3;
}

/** The match in sentences, each a link to its step. `path` is the page that the links open in a new tab. */
export function Story({ viewer, path }: { viewer: Viewer; path: string }) {
  const t = useReplayText();
  const { seq, frames, steps, stepIndex, perspective, seek } = viewer;
  const list = useRef<HTMLOListElement>(null);
  const first = stepIndex - (stepIndex % PAGE_LENGTH);
  const [earlier, current, later] = [steps[first - 1], steps[stepIndex], steps[first + PAGE_LENGTH]];

  useLayoutEffect(() => {
    const line = list.current?.querySelector<HTMLElement>(`[data-step="${current?.from}"]`);
    if (!line) return;
    keepInView(line);
    if (list.current?.contains(document.activeElement)) line.focus({ preventScroll: true });
  }, [current?.from]);

  return (
    <>
      {earlier && (
        <Button variant="ghost" size="sm" className={styles.more} onClick={() => seek(earlier.to)}>
          {t('earlier')}
        </Button>
      )}
      <ol ref={list} className={styles.story}>
        {steps.slice(first, first + PAGE_LENGTH).map((step, index) => (
          <StoryLine
            key={step.from}
            frames={frames}
            step={step}
            previous={steps[first + index - 1]}
            current={step === current}
            perspective={perspective}
            reached={perspective === 'all' ? step.to : Math.max(step.from - 1, Math.min(seq, step.to))}
            path={path}
          />
        ))}
      </ol>
      {later && (
        <Button variant="ghost" size="sm" className={styles.more} onClick={() => seek(later.to)}>
          {t('later')}
        </Button>
      )}
    </>
  );
}
