import type { WhatIfSettings, WhatIfUpdate } from '@ninelives/engine';
import type { MatchEvent, Move, Refusal } from '@ninelives/events';
import { useCallback, useEffect, useRef, useState } from 'react';
import type { Latest } from './useWorker.ts';

export type Request = { log: readonly MatchEvent[]; settings: WhatIfSettings } | { move: Move; prompt: number };

/** Each move gets one `refusal`, which is null if the move was made, in the order of asking. */
export type Reply = { update: WhatIfUpdate } | { refusal: Refusal | null };

/** Runs one what-if in a worker for as long as the component lives. */
export function useWhatIf(log: readonly MatchEvent[], settings: WhatIfSettings) {
  const [latest, setLatest] = useState<Latest<WhatIfUpdate>>();
  const running = useRef<Worker>(null);
  const waiting = useRef<((refusal: Refusal | null) => void)[]>([]);

  useEffect(() => {
    const worker = new Worker(new URL('./what-if.worker.ts', import.meta.url), { type: 'module' });
    running.current = worker;
    worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      if ('update' in data) setLatest(data.update);
      else waiting.current.shift()?.(data.refusal);
    };
    worker.onerror = (event) => {
      event.preventDefault();
      setLatest('failed');
    };
    worker.postMessage({ log, settings } satisfies Request);
    return () => worker.terminate();
  }, [log, settings]);

  const onMove = useCallback(
    (move: Move, prompt: number) =>
      new Promise<Refusal | null>((answer) => {
        waiting.current.push(answer);
        running.current?.postMessage({ move, prompt } satisfies Request);
      }),
    [],
  );

  return { latest, onMove };
}
