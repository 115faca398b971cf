import type { LogFile } from '@ninelives/events';
import { useEffect, useState } from 'react';
import { navigate } from 'wouter/use-browser-location';
import { CaseReceipts } from '../audit/check/sealed-log.ts';
import { DropZone } from './disk/DropZone.tsx';
import styles from './disk/disk.module.css';
import { FilePicker } from './disk/FilePicker.tsx';
import { useDiskText } from './disk/messages.ts';
import { useFileDrop } from './disk/useFileDrop.ts';
import { useLogFile } from './disk/useLogFile.ts';
import { Replay } from './Replay.tsx';

/**
 * The step in the address belongs to the log that was opened with it, also after a reload. Any other log clears it,
 * and this is false until then. An address that no log has used yet says where to open the first.
 */
function useOwnAddress(log: LogFile | null): boolean {
  const [owner, setOwner] = useState<LogFile | null>(null);
  useEffect(() => {
    if (!log || log === owner) return;
    const match = log.events[0]?.type === 'created' ? log.events[0].match : null;
    const isKept = owner === null && (history.state?.match ?? match) === match;
    navigate(`/open${isKept ? location.search : ''}`, { replace: true, state: { match } });
    setOwner(log);
  }, [log, owner]);
  return log === owner;
}

export default function OpenPage() {
  const t = useDiskText();
  const [file, setFile] = useState<File | null>(null);
  const outcome = useLogFile(file);
  const hovering = useFileDrop(setFile);
  const log = outcome && 'log' in outcome ? outcome.log : null;
  const hasAddress = useOwnAddress(log);

  return (
    <>
      {log && hasAddress ? (
        <CaseReceipts value={log.receipts}>
          <Replay events={log.events} file={log} actions={<FilePicker another onFile={setFile} />} />
        </CaseReceipts>
      ) : (
        <DropZone
          name={file?.name}
          refusal={outcome && 'refusal' in outcome ? outcome.refusal : undefined}
          onFile={setFile}
        />
      )}
      {hovering && <p className={styles.hovering}>{t('drop')}</p>}
    </>
  );
}
