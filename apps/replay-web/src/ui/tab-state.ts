import { useSyncExternalStore } from 'react';

/** A value that is held outside any component, for as long as the tab is open. Null at first. */
export function tabState<Value>() {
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

  const useValue = () => useSyncExternalStore(subscribe, () => current);
  return [set, useValue] as const;
}
