import type { WhatIfSettings, WhatIfUpdate } from '@ninelives/engine';
import type { MatchEvent, Move, Refusal } from '@ninelives/events';
import { proxy } from 'comlink';
import { useCallback, useEffect, useRef, useState } from 'react';
import { type Connection, connect } from '../../app/worker.ts';
import type { Latest } from './useWorker.ts';
import type { WhatIfTable } from './what-if.worker.ts';

/** Runs one what-if in a worker for as long as the component lives. */
export function useWhatIf(log: readonly MatchEvent[], settings: WhatIfSettings) {
  const [latest, setLatest] = useState<Latest<WhatIfUpdate>>();
  const running = useRef<Connection<WhatIfTable>>(null);

  useEffect(() => {
    const worker = connect<WhatIfTable>(
      new Worker(new URL('./what-if.worker.ts', import.meta.url), { type: 'module' }),
    );
    running.current = worker;
    worker.ask((table) => table.start(log, settings, proxy(setLatest))).catch(() => setLatest('failed'));
    return worker.stop;
  }, [log, settings]);

  const onMove = useCallback(async (move: Move, prompt: number): Promise<Refusal | null> => {
    const answer = running.current?.ask(async (table) => table.move(move, prompt));
    return (await answer?.catch(() => setLatest('failed'))) ?? null;
  }, []);

  return { latest, onMove };
}
