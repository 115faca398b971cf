import type { Review, Standpoint, Viewer } from '@ninelives/engine';
import type { MatchEvent } from '@ninelives/events';
import { useEffect, useState } from 'react';

type Log = readonly MatchEvent[];
export type Job<Who extends Viewer = Viewer> = Standpoint<Who> & { log: Log };

/** The worker's latest word: undefined before its first, and 'failed' if it could not go on. */
export type Latest<Result> = Result | 'failed' | undefined;

/** Makes a hook that runs a job in a worker of its own. A whole result is kept for as long as its log is. */
function workerHook<Who extends Viewer, Result>(start: () => Worker, isWhole: (result: Result) => boolean) {
  const finished = new WeakMap<Log, Map<string, Result>>();

  return function useWorker(log: Log, { seat, truth }: Standpoint<Who>): Latest<Result> {
    const key = `${seat} ${truth}`;
    const [heard, setHeard] = useState<{ log: Log; key: string; latest: Latest<Result> }>();

    useEffect(() => {
      const results = finished.get(log) ?? new Map<string, Result>();
      finished.set(log, results);
      if (results.has(key)) return undefined;
      const worker = start();
      worker.onmessage = ({ data }: MessageEvent<Result>) => {
        setHeard({ log, key, latest: data });
        if (!isWhole(data)) return;
        results.set(key, data);
        worker.terminate();
      };
      worker.onerror = (event) => {
        event.preventDefault();
        setHeard({ log, key, latest: 'failed' });
      };
      worker.postMessage({ log, seat, truth } satisfies Job);
      return () => worker.terminate();
    }, [log, key, seat, truth]);

    return heard?.log === log && heard.key === key ? heard.latest : finished.get(log)?.get(key);
  };
}

export type Odds = readonly (number | null)[];

export const useOdds = workerHook<Viewer, Odds>(
  () => new Worker(new URL('./odds.worker.ts', import.meta.url), { type: 'module' }),
  () => true,
);

export const useReview = workerHook<number, Review>(
  () => new Worker(new URL('./review.worker.ts', import.meta.url), { type: 'module' }),
  ({ progress }) => progress === 1,
);
