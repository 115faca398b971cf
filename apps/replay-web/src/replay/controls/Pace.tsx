import { memo } from 'react';
import { Segmented } from '../../ui/index.ts';
import { useReplayText } from '../messages/index.ts';
import { type Playhead, preferredStride } from '../position/usePlayhead.ts';
import { preferredSpeed, SPEEDS } from '../position/useTransport.ts';
import type { Stride } from '../reel/steps.ts';
import styles from './Deck.module.css';

/** Which step of how many the playhead is at. */
export function Position({ playhead: { stride, steps, stepIndex } }: { playhead: Playhead }) {
  const t = useReplayText();
  return <p className={styles.position}>{t(`position-${stride}`, { step: stepIndex + 1, steps: steps.length })}</p>;
}

/** How far a step goes, and how fast the steps play. */
export const Pace = memo(function Pace({ stride, speed }: { stride: Stride; speed: number }) {
  const t = useReplayText();
  return (
    <div className={styles.pace}>
      <div className={styles.stride}>
        <Segmented
          label={t('stride')}
          hideLabel
          value={stride}
          options={[
            { value: 'action', label: t('stride-action') },
            { value: 'event', label: t('stride-event') },
          ]}
          onChange={preferredStride.set}
        />
      </div>
      <select
        className={styles.speed}
        aria-label={t('speed')}
        title={t('speed')}
        value={speed}
        onChange={(event) => preferredSpeed.set(Number(event.target.value))}
      >
        {SPEEDS.map((option) => (
          <option key={option} value={option}>
            {t.number(option)}×
          </option>
        ))}
      </select>
    </div>
  );
});
