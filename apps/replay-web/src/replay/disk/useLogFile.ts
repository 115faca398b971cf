import { useEffect, useState } from 'react';
import { type Outcome, refused } from './outcome.ts';

/** What came of reading `file`, or null while that is under way. */
export function useLogFile(file: File | null): Outcome | null {
  const [read, setRead] = useState<{ file: File; outcome: Outcome } | null>(null);

  useEffect(() => {
    if (!file) return undefined;
    const worker = new Worker(new URL('./read.worker.ts', import.meta.url), { type: 'module' });
    const settle = (outcome: Outcome) => {
      worker.terminate();
      setRead({ file, outcome });
    };
    worker.onmessage = ({ data }: MessageEvent<Outcome>) => settle(data);
    worker.onerror = () => settle(refused('unread'));
    worker.postMessage(file);
    return () => worker.terminate();
  }, [file]);

  return read?.file === file ? read.outcome : null;
}
