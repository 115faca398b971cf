import { useEffect, useState } from 'react';

export interface Query<Data> {
  /** Undefined until the first answer. A refresh that fails keeps the answer before it. */
  data: Data | undefined;
  error: unknown;
  reload(): void;
}

interface Answer<Data> {
  load: () => Promise<Data>;
  data?: Data;
  error?: unknown;
}

/**
 * Runs `load`, and again whenever it is a new function, so give it through `useCallback`. With `refreshMs` it also
 * runs at that pace while the tab is in view, and when the tab comes back into view.
 */
export function useQuery<Data>(load: () => Promise<Data>, refreshMs?: number): Query<Data> {
  const [answer, setAnswer] = useState<Answer<Data>>();
  const [reloads] = useState(() => new EventTarget());

  useEffect(() => {
    const stop = new AbortController();
    let latest = 0;
    let timer: number | undefined;

    async function ask(): Promise<void> {
      const request = ++latest;
      clearTimeout(timer);
      const outcome = await load().then(
        (data) => ({ data }),
        (error: unknown) => ({ error }),
      );
      if (stop.signal.aborted || request !== latest) return;
      setAnswer((before) => ({ load, data: before?.load === load ? before.data : undefined, ...outcome }));
      if (refreshMs) timer = window.setTimeout(refresh, refreshMs);
    }

    function refresh(): void {
      if (!document.hidden) void ask();
    }

    reloads.addEventListener('reload', ask, { signal: stop.signal });
    if (refreshMs) document.addEventListener('visibilitychange', refresh, { signal: stop.signal });
    void ask();
    return () => {
      stop.abort();
      clearTimeout(timer);
    };
  }, [load, refreshMs, reloads]);

  const current = answer?.load === load ? answer : undefined;
  return { data: current?.data, error: current?.error, reload: () => reloads.dispatchEvent(new Event('reload')) };
}
