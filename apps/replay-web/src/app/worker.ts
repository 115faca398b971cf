import { type Remote, wrap } from 'comlink';

export interface Connection<Api> {
  /** Rejects if the worker cannot load, where a bare Comlink call would wait for ever. */
  ask<Result>(call: (api: Remote<Api>) => Promise<Result>): Promise<Result>;
  stop(): void;
}

/** Connects to what a worker has given to Comlink's `expose`. */
export function connect<Api>(worker: Worker): Connection<Api> {
  const api = wrap<Api>(worker);
  const failure = new Promise<ErrorEvent>((resolve) => {
    worker.onerror = (event) => {
      event.preventDefault();
      resolve(event);
    };
  });
  return {
    ask: (call) => Promise.race([call(api), failure.then(({ message }) => Promise.reject(new Error(message)))]),
    stop: () => worker.terminate(),
  };
}
