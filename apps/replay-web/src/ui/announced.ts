import { useLayoutEffect, useSyncExternalStore } from 'react';

/** A value that a page tells the frame around it, for as long as the page is shown. */
export function announced<Value>() {
  let current: Value | null = null;
  const listeners = new Set<() => void>();

  function set(value: Value | null): void {
    current = value;
    for (const listener of listeners) listener();
  }

  function subscribe(listener: () => void): () => void {
    listeners.add(listener);
    return () => listeners.delete(listener);
  }

  function useAnnouncing(value: Value | undefined): void {
    useLayoutEffect(() => {
      if (value === undefined) return undefined;
      set(value);
      return () => set(null);
    }, [value]);
  }

  const useAnnounced = () => useSyncExternalStore(subscribe, () => current);
  return [useAnnouncing, useAnnounced] as const;
}
