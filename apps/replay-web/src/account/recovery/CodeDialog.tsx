import type { IssuedCode } from '@ninelives/events';
import { Check, Copy, Download } from 'lucide-react';
import { useRef, useState } from 'react';
import { isolate } from '../../i18n/names.ts';
import { copyFrom } from '../../sharing/copy.ts';
import { download } from '../../sharing/download.ts';
import { useSharedAddress } from '../../sharing/useSharedAddress.ts';
import { Button, Dialog, Name, TextField } from '../../ui/index.ts';
import { ACCOUNT_PATH } from '../link.ts';
import { useRecoveryText } from './messages.ts';
import styles from './recovery.module.css';

interface CodeDialogProps {
  issued: IssuedCode;
  /** The operator reads it out to someone else. */
  isForOther?: boolean;
  onClose(): void;
}

/** The only time that a code is shown. */
export function CodeDialog({ issued: { name, code }, isForOther, onClose }: CodeDialogProps) {
  const t = useRecoveryText();
  const field = useRef<HTMLInputElement>(null);
  const [isCopied, setCopied] = useState(false);
  const address = useSharedAddress(ACCOUNT_PATH)?.url ?? location.origin + ACCOUNT_PATH;
  const copy = async () => setCopied(field.current !== null && (await copyFrom(field.current)));
  const save = () =>
    download('nine-lives-way-back.txt', 'text/plain', `${t('file', { name: isolate(name) })}\n\n${address}\n${code}\n`);

  const done = (
    <Button variant="primary" onClick={onClose}>
      {t(isForOther ? 'admin.done' : 'code.done')}
    </Button>
  );
  return (
    <Dialog title={t.rich('code.title', { name: <Name>{name}</Name> })} onClose={onClose} actions={done}>
      <p>{t(isForOther ? 'admin.handOver' : 'code.text')}</p>
      <TextField ref={field} className={styles.code} label={t('code')} hideLabel readOnly dir="ltr" value={code} />
      <div className={styles.row}>
        <Button size="sm" icon={isCopied ? Check : Copy} onClick={copy}>
          {t(isCopied ? 'code.copied' : 'code.copy')}
        </Button>
        <Button size="sm" icon={Download} onClick={save}>
          {t('code.save')}
        </Button>
      </div>
      <p className={styles.note}>{t.rich('code.where', { address: <bdi dir="ltr">{address}</bdi> })}</p>
    </Dialog>
  );
}
