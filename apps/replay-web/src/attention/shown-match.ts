import { useLayoutEffect, useSyncExternalStore } from 'react';

let shown: string | null = null;
const listeners = new Set<() => void>();

function show(match: string | null): void {
  shown = match;
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Says that this match is on the screen, where it calls its player by itself. */
export function useShowing(match: string): void {
  useLayoutEffect(() => {
    show(match);
    return () => show(null);
  }, [match]);
}

export const useShownMatch = (): string | null => useSyncExternalStore(subscribe, () => shown);
