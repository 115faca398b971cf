import type { Review, Standpoint, Viewer } from '@ninelives/engine';
import type { MatchEvent } from '@ninelives/events';
import { proxy, type Remote } from 'comlink';
import { useCallback, useSyncExternalStore } from 'react';
import { connect } from '../../app/worker.ts';
import type { Analyst } from './analysis.worker.ts';

type Log = readonly MatchEvent[];
export type Job = Standpoint<Viewer> & { log: Log };

/** The worker's latest result: undefined before its first, and 'failed' if it could not go on. */
export type Latest<Result> = Result | 'failed' | undefined;

interface Run<Result> {
  latest: Latest<Result>;
  listeners: Set<() => void>;
}

export const startAnalyst = () =>
  connect<Analyst>(new Worker(new URL('./analysis.worker.ts', import.meta.url), { type: 'module' }));

/**
 * Makes a hook that runs a job in a worker of its own, or nothing for a null log. A whole result is kept for as long
 * as its log is. A job that nobody watches runs on until another starts, so a look elsewhere does not restart it.
 */
function workerHook<Result>(
  work: (analyst: Remote<Analyst>, job: Job, report: (result: Result) => void) => Promise<void>,
) {
  const runs = new WeakMap<Log, Map<string, Run<Result>>>();
  const abandons = new Map<Run<Result>, () => void>();
  const keyOf = ({ seat, truth }: Standpoint<Viewer>) => `${seat} ${truth}`;

  function begin(job: Job): Run<Result> {
    for (const [other, abandon] of abandons) if (other.listeners.size === 0) abandon();
    const ofLog = runs.get(job.log) ?? new Map<string, Run<Result>>();
    const run: Run<Result> = { latest: undefined, listeners: new Set() };
    runs.set(job.log, ofLog.set(keyOf(job), run));
    const worker = startAnalyst();

    function stop(): void {
      worker.stop();
      abandons.delete(run);
    }

    function hear(latest: Result | 'failed'): void {
      run.latest = latest;
      for (const listener of run.listeners) listener();
    }

    abandons.set(run, () => {
      stop();
      ofLog.delete(keyOf(job));
    });
    void worker
      .ask((analyst) => work(analyst, job, hear))
      .catch(() => hear('failed'))
      .finally(stop);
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

export const useOdds = workerHook<Odds>((analyst, job, report) => analyst.odds(job).then(report));

export const useReview = workerHook<Review>((analyst, job, report) => analyst.review(job, proxy(report)));
