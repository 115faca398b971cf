import { FolderOpen } from 'lucide-react';
import type { ChangeEvent } from 'react';
import { buttonClass, classes } from '../../ui/index.ts';
import styles from './disk.module.css';
import { useDiskText } from './messages.ts';

const LARGE = { variant: 'primary', className: styles.picker } as const;
const SMALL = { size: 'sm', className: classes(styles.picker, styles.small) } as const;

/** It filters no endings, since logs are kept as .jsonl, .json, .txt, .log and .gz alike. */
export function FilePicker({ another, onFile }: { another?: boolean; onFile(file: File): void }) {
  const t = useDiskText();

  function pick({ target }: ChangeEvent<HTMLInputElement>): void {
    const file = target.files?.[0];
    if (file) onFile(file);
    // So that the same file, mended, can be picked again.
    target.value = '';
  }

  return (
    <label className={buttonClass(another ? SMALL : LARGE)} title={another ? t('another') : undefined}>
      <FolderOpen />
      <span className={another ? 'visually-hidden' : undefined}>{t(another ? 'another' : 'choose')}</span>
      <input type="file" className="visually-hidden" onChange={pick} />
    </label>
  );
}
