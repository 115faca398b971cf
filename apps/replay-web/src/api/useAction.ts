import { useMutation } from '@tanstack/react-query';
import { useId } from 'react';
import { queries } from './useQuery.ts';

export interface Action {
  busy: boolean;
  /** Why the last run failed, for `<Problem>`. */
  error: unknown;
  /** Does nothing while an earlier run is under way, so that a double click asks once. */
  run(work: () => Promise<unknown>): void;
}

export function useAction(): Action {
  const mutationKey = [useId()];
  const mutationFn = (work: () => Promise<unknown>) => work();
  const { isPending, error, mutate } = useMutation({ mutationKey, mutationFn }, queries);
  return {
    busy: isPending,
    error: error ?? undefined,
    run(work) {
      if (!queries.isMutating({ mutationKey })) mutate(work);
    },
  };
}
