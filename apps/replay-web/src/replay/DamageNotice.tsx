import { type LogFile, printable } from '@ninelives/events';
import { Alert } from '../ui/index.ts';
import { useReplayText } from './messages/index.ts';
import type { Playhead } from './position/usePlayhead.ts';
import styles from './Screen.module.css';

/** Says where a log breaks: at an event that cannot follow the ones before, or at text that is no event. */
export function DamageNotice({ playhead: { frames, damage, seek }, file }: { playhead: Playhead; file?: LogFile }) {
  const t = useReplayText();
  const reason = damage ?? file?.damage?.problem;
  if (reason === undefined) return null;
  const seq = frames.length + 1;
  const line = file?.lines[seq - 1];
  return (
    <div className={styles.damage}>
      <Alert>
        {line === undefined ? t('damaged', { seq }) : t('damaged-line', { seq, line })}{' '}
        <button type="button" onClick={() => seek(frames.length)}>
          {t('to-damage')}
        </button>
        <code lang="en" dir="ltr">
          {printable(reason.slice(0, 160))}
        </code>
      </Alert>
    </div>
  );
}
