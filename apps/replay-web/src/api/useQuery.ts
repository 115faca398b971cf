import { QueryClient, useQuery as useCachedQuery } from '@tanstack/react-query';
import { useMemo } from 'react';

// A LAN with no Internet counts as offline, and by default nothing would be asked there.
const defaults = { networkMode: 'always', gcTime: 0, structuralSharing: false } as const;
export const queries = new QueryClient({ defaultOptions: { queries: defaults, mutations: defaults } });
queries.mount();

export interface Query<Data> {
  /** Undefined until the first answer. A refresh that fails keeps the answer before it. */
  data: Data | undefined;
  error: unknown;
  reload(): void;
}

type Answer<Data> = { data?: Data; error?: unknown };

let lastKey = 0;

/**
 * Runs `load`, and again whenever it is a new function, so give it through `useCallback`. With `refreshMs` it also
 * runs at that pace while the tab is in view, and when the tab comes back into view.
 */
export function useQuery<Data>(load: () => Promise<Data>, refreshMs?: number): Query<Data> {
  const asking = useMemo(() => {
    const queryKey = [++lastKey];
    // A failure is stored as an answer. TanStack would forget it during each refresh, and the page would flicker.
    const queryFn = (): Promise<Answer<Data>> =>
      load().then(
        (data) => ({ data }),
        (error: unknown) => ({ ...queries.getQueryData<Answer<Data>>(queryKey), error }),
      );
    return { queryKey, queryFn };
  }, [load]);
  const { data: answer, refetch } = useCachedQuery(
    { ...asking, refetchInterval: refreshMs, refetchOnWindowFocus: Boolean(refreshMs) },
    queries,
  );
  return { data: answer?.data, error: answer?.error, reload: () => void refetch() };
}
