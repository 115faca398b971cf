import { Check, Copy } from 'lucide-react';
import { useRef, useState } from 'react';
import { Button, Loading, TextField } from '../ui/index.ts';
import { copyFrom } from './copy.ts';
import { useSharingText } from './messages.ts';
import { QrCode } from './QrCode.tsx';
import styles from './ShareLink.module.css';
import { useSharedAddress } from './useSharedAddress.ts';

/** A page of this site as a QR code and as a link to copy. */
export function ShareLink({ path, label }: { path: string; label: string }) {
  const t = useSharingText();
  const address = useSharedAddress(path);
  const field = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState<'copied' | 'copyByHand' | null>(null);
  if (!address) return <Loading />;
  const { url, isLocal } = address;

  async function copy(): Promise<void> {
    if (field.current) setOutcome((await copyFrom(field.current)) ? 'copied' : 'copyByHand');
  }

  return (
    <div className={styles.share}>
      <QrCode text={url} label={t('qr')} className={styles.code} />
      <div className={styles.link}>
        <TextField
          ref={field}
          label={label}
          hideLabel
          readOnly
          dir="ltr"
          value={url}
          onFocus={(event) => event.target.select()}
        />
        <Button variant="sun" icon={outcome === 'copied' ? Check : Copy} onClick={copy}>
          {t('copy')}
        </Button>
      </div>
      <p role="status" className={styles.outcome}>
        {outcome && t(outcome)}
      </p>
      {isLocal && (
        <p className={styles.note}>
          {t.rich('localOnly', {
            npm: <code dir="ltr">npm run lan</code>,
            command: <code dir="ltr">ninelives serve --lan</code>,
          })}
        </p>
      )}
    </div>
  );
}
