import { printable } from '@ninelives/events';
import { useReplayText } from '../messages/index.ts';
import type { Frame } from '../reel/reel.ts';
import styles from './Inspector.module.css';

const TO_THE_MILLISECOND = {
  hour: 'numeric',
  minute: '2-digit',
  second: '2-digit',
  fractionalSecondDigits: 3,
} as const;

/** Valid JSON with a field a line. What would not show, or would reorder the text, is escaped. */
function Json({ value }: { value: object }) {
  const fields = Object.entries(value);
  return (
    <pre dir="ltr" className={styles.json}>
      {'{'}
      {fields.map(([field, content], index) => (
        <span key={field} className={styles.field}>
          <b>"{field}"</b>: {printable(JSON.stringify(content))}
          {index < fields.length - 1 && ','}
        </span>
      ))}
      {'}'}
    </pre>
  );
}

/** The raw events of the current step, exactly as its perspective got them. */
export function Inspector({ shown, redacted }: { shown: readonly Frame[]; redacted: boolean }) {
  const t = useReplayText();
  return (
    <div className={styles.inspector}>
      {redacted && <p>{t('redacted')}</p>}
      {shown.map(({ event }) => (
        <figure key={event.seq}>
          <figcaption>
            <span>
              {t('event-number', { seq: event.seq })} <code>{event.type}</code>
            </span>
            <time dateTime={new Date(event.at).toISOString()}>
              {new Date(event.at).toLocaleTimeString(t.language, TO_THE_MILLISECOND)}
            </time>
          </figcaption>
          <Json value={event} />
        </figure>
      ))}
    </div>
  );
}
