import { useState } from 'react';
import { useLocation } from 'wouter';
import { CaseReceipts } from '../audit/case-receipts.ts';
import { DropZone } from './disk/DropZone.tsx';
import styles from './disk/disk.module.css';
import { FilePicker } from './disk/FilePicker.tsx';
import { useDiskText } from './disk/messages.ts';
import { useFileDrop } from './disk/useFileDrop.ts';
import { useLogFile } from './disk/useLogFile.ts';
import { Replay } from './Replay.tsx';

export default function OpenPage() {
  const t = useDiskText();
  const [path, navigate] = useLocation();
  const [file, setFile] = useState<File | null>(null);
  const outcome = useLogFile(file);
  const hovering = useFileDrop(open);

  function open(chosen: File): void {
    // The step in the address belongs to the log that was open. Before the first, it is where to open it.
    if (outcome && 'log' in outcome) navigate(path, { replace: true });
    setFile(chosen);
  }

  return (
    <>
      {outcome && 'log' in outcome ? (
        <CaseReceipts value={outcome.log.receipts}>
          <Replay events={outcome.log.events} file={outcome.log} actions={<FilePicker another onFile={open} />} />
        </CaseReceipts>
      ) : (
        <DropZone name={file?.name} refusal={outcome?.refusal} onFile={open} />
      )}
      {hovering && <p className={styles.hovering}>{t('drop')}</p>}
    </>
  );
}
