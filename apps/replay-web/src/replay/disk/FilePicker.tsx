import { FolderOpen } from 'lucide-react';
import type { ChangeEvent } from 'react';
import { buttonClass } from '../../ui/index.ts';
import styles from './disk.module.css';
import { useDiskText } from './messages.ts';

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
    <label
      className={buttonClass({ ...(another ? { size: 'sm' } : { variant: 'primary' }), className: styles.picker })}
    >
      <FolderOpen />
      {t(another ? 'another' : 'choose')}
      <input type="file" className="visually-hidden" onChange={pick} />
    </label>
  );
}
