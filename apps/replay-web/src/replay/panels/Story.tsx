import { startTransition, useEffect, useLayoutEffect, useMemo, useRef, useState } from 'react';
import { Button } from '../../ui/index.ts';
import { useReplayText } from '../messages/index.ts';
import type { Playhead } from '../position/usePlayhead.ts';
import { indexOfStep } from '../reel/steps.ts';
import styles from './Story.module.css';
import { PASSAGE_LENGTH, reachedIn, StoryPassage } from './StoryPassage.tsx';
import { Veil } from './Veil.tsx';

const REST_MS = 200;

/** Whether `value` has stopped changing. It turns true in a transition, which the next seek can interrupt. */
function useHasRested(value: number): boolean {
  const [rested, setRested] = useState<number | null>(value);
  // Forgotten at once, so that a scrub that comes straight back is not taken for a rest.
  if (rested !== null && rested !== value) setRested(null);
  useEffect(() => {
    const timer = setTimeout(() => startTransition(() => setRested(value)), REST_MS);
    return () => clearTimeout(timer);
  }, [value]);
  return rested === value;
}

/** A page holds all the actions of nearly any match, and bounds what a huge log puts on the screen. */
const PAGE_LENGTH = 25 * PASSAGE_LENGTH;

/** About how many lines the panel shows around the current one. */
const [LINES_ABOVE, LINES_BELOW] = [4, 7];

const currentLineOf = (list: HTMLElement | null) => list?.querySelector<HTMLElement>('[aria-current]');

/** Scrolls the panel alone: `scrollIntoView` would also move a phone's page away from the table. */
function keepInView(list: HTMLElement | null): void {
  const [line, panel] = [currentLineOf(list), list?.closest('[role=tabpanel]')];
  if (!line || !panel) return;
  const { top, bottom, height } = panel.getBoundingClientRect();
  const place = line.getBoundingClientRect();
  if (place.top < top + height / 8 || place.bottom > bottom - height / 8)
    panel.scrollTop += place.top - top - height / 3;
}

/** The match in sentences, each a link to its step. `path` is the page that the links open in a new tab. */
export function Story({ playhead, path }: { playhead: Playhead; path: string }) {
  const t = useReplayText();
  const { seq, frames, stepIndex, perspective, horizon, seek, reveal } = playhead;
  const known = indexOfStep(playhead.steps, horizon) + 1;
  const steps = useMemo(() => playhead.steps.slice(0, known), [playhead.steps, known]);
  const list = useRef<HTMLDivElement>(null);
  const first = stepIndex - (stepIndex % PAGE_LENGTH);
  const [earlier, current, later] = [steps[first - 1], steps[stepIndex], steps[first + PAGE_LENGTH]];
  const length = Math.ceil(Math.min(PAGE_LENGTH, steps.length - first) / PASSAGE_LENGTH);
  const passages = Array.from({ length }, (_, index) => first + index * PASSAGE_LENGTH);
  // A seek to another page writes the lines in sight, and leaves the others until the seeking stops.
  const isWhole = useHasRested(first);

  const currentFrom = current?.from;
  useLayoutEffect(() => {
    if (currentFrom === undefined) return;
    keepInView(list.current);
    if (list.current?.contains(document.activeElement)) currentLineOf(list.current)?.focus({ preventScroll: true });
  }, [currentFrom]);

  // The lines move when the page is filled in, the language changes or the phone is turned.
  useEffect(() => {
    const observer = new ResizeObserver(() => keepInView(list.current));
    if (list.current) observer.observe(list.current);
    return () => observer.disconnect();
  }, []);

  return (
    <>
      {earlier && (
        <Button variant="ghost" size="sm" className={styles.more} onClick={() => seek(earlier.to)}>
          {t('earlier')}
        </Button>
      )}
      <div ref={list} className={styles.story}>
        {passages.map((start) => {
          const told = steps.slice(start, start + PASSAGE_LENGTH);
          const isNear = start <= stepIndex + LINES_BELOW && stepIndex - LINES_ABOVE < start + PASSAGE_LENGTH;
          if (!isNear && !isWhole) return null;
          return (
            <StoryPassage
              key={start}
              {...{ frames, perspective, path }}
              steps={playhead.steps}
              length={told.length}
              horizon={Math.min(horizon, told.at(-1)?.to ?? horizon)}
              first={start}
              isPassed={start + PASSAGE_LENGTH <= stepIndex}
              current={told.find((step) => step === current)}
              reached={reachedIn(told, seq, perspective)}
            />
          );
        })}
      </div>
      {later && (
        <Button variant="ghost" size="sm" className={styles.more} onClick={() => seek(later.to)}>
          {t('later')}
        </Button>
      )}
      {horizon < frames.length && <Veil onReveal={reveal} />}
    </>
  );
}
