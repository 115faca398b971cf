import type { Review, Standpoint, Viewer } from '@ninelives/engine';
import type { MatchEvent } from '@ninelives/events';
import { useCallback, useSyncExternalStore } from 'react';

type Log = readonly MatchEvent[];
export type Job = Standpoint<Viewer> & { log: Log };

/** The worker's latest word: undefined before its first, and 'failed' if it could not go on. */
export type Latest<Result> = Result | 'failed' | undefined;

interface Run<Result> {
  latest: Latest<Result>;
  listeners: Set<() => void>;
}

/**
 * Makes a hook that runs a job in a worker of its own, or nothing for a null log. A whole result is kept for as long
 * as its log is. A job that nobody watches runs on until another starts, so a look elsewhere does not restart it.
 */
function workerHook<Result>(start: () => Worker, isWhole: (result: Result) => boolean) {
  const runs = new WeakMap<Log, Map<string, Run<Result>>>();
  const abandons = new Map<Run<Result>, () => void>();
  const keyOf = ({ seat, truth }: Standpoint<Viewer>) => `${seat} ${truth}`;

  function begin(job: Job): Run<Result> {
    for (const [other, abandon] of abandons) if (other.listeners.size === 0) abandon();
    const ofLog = runs.get(job.log) ?? new Map<string, Run<Result>>();
    const run: Run<Result> = { latest: undefined, listeners: new Set() };
    runs.set(job.log, ofLog.set(keyOf(job), run));
    const worker = start();

    function stop(): void {
      worker.terminate();
      abandons.delete(run);
    }

    function hear(latest: Result | 'failed'): void {
      run.latest = latest;
      if (latest === 'failed' || isWhole(latest)) stop();
      for (const listener of run.listeners) listener();
    }

    abandons.set(run, () => {
      stop();
      ofLog.delete(keyOf(job));
    });
    worker.onmessage = ({ data }: MessageEvent<Result>) => hear(data);
    worker.onerror = (event) => {
      event.preventDefault();
      hear('failed');
    };
    worker.postMessage(job);
    return run;
  }

  return function useWorker(log: Log | null, { seat, truth }: Standpoint<Viewer>): Latest<Result> {
    const subscribe = useCallback(
      (listener: () => void) => {
        const run = log && (runs.get(log)?.get(keyOf({ seat, truth })) ?? begin({ log, seat, truth }));
        run?.listeners.add(listener);
        return () => run?.listeners.delete(listener);
      },
      [log, seat, truth],
    );
    return useSyncExternalStore(subscribe, () =>
      log ? runs.get(log)?.get(keyOf({ seat, truth }))?.latest : undefined,
    );
  };
}

export type Odds = readonly (number | null)[];

export const useOdds = workerHook<Odds>(
  () => new Worker(new URL('./odds.worker.ts', import.meta.url), { type: 'module' }),
  () => true,
);

export const useReview = workerHook<Review>(
  () => new Worker(new URL('./review.worker.ts', import.meta.url), { type: 'module' }),
  ({ progress }) => progress === 1,
);
