import { useEffect, useState } from 'react';
import { connect } from '../../app/worker.ts';
import { type Outcome, refused } from './outcome.ts';
import type { Read } from './read.worker.ts';

/** What came of reading `file`, or null while that is under way. */
export function useLogFile(file: File | null): Outcome | null {
  const [read, setRead] = useState<{ file: File; outcome: Outcome } | null>(null);

  useEffect(() => {
    if (!file) return undefined;
    const worker = connect<Read>(new Worker(new URL('./read.worker.ts', import.meta.url), { type: 'module' }));
    void worker
      .ask(async (read) => read(file))
      .catch(() => refused('unread'))
      .then((outcome) => setRead({ file, outcome }))
      .finally(worker.stop);
    return worker.stop;
  }, [file]);

  return read?.file === file ? read.outcome : null;
}
