import { CardFace } from '../../cards/CardFace.tsx';
import { isolate } from '../../i18n/names.ts';
import { EmptyState, Loading, Page } from '../../ui/index.ts';
import styles from './disk.module.css';
import { FilePicker } from './FilePicker.tsx';
import { useDiskText } from './messages.ts';
import type { Refusal } from './outcome.ts';

const FAN = ['see-the-future', 'exploding-kitten', 'nope'] as const;

interface DropZoneProps {
  /** The name of the file that is being read or was refused. */
  name: string | undefined;
  refusal: Refusal | undefined;
  onFile(file: File): void;
}

/** The page for as long as no log is open: an invitation, a wait or a refusal. */
export function DropZone({ name, refusal, onFile }: DropZoneProps) {
  const t = useDiskText();
  return (
    <Page title={t('title')} lead={t('lead')} narrow>
      <div className={styles.zone}>
        {name === undefined ? (
          <Invitation />
        ) : refusal ? (
          <Refused name={name} refusal={refusal} />
        ) : (
          <Loading label={t('reading', { name: isolate(name) })} />
        )}
        <FilePicker onFile={onFile} />
      </div>
    </Page>
  );
}

function Invitation() {
  const t = useDiskText();
  return (
    <>
      <div className={styles.fan} aria-hidden>
        {FAN.map((card) => (
          <div key={card}>
            <CardFace card={card} />
          </div>
        ))}
      </div>
      <h2>{t('invite')}</h2>
      <p className={styles.forms}>{t('forms')}</p>
    </>
  );
}

function Refused({ name, refusal: { code, line, detail } }: { name: string; refusal: Refusal }) {
  const t = useDiskText();
  return (
    <div role="alert" className={styles.refused}>
      <EmptyState mood="singed" title={t('failed', { name: isolate(name) })}>
        <p>
          {t(code)} {line !== null && t('line', { line })}
        </p>
        {detail && (
          <code lang="en" dir="ltr">
            {detail}
          </code>
        )}
      </EmptyState>
    </div>
  );
}
