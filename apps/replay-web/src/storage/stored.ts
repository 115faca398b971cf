import { useSyncExternalStore } from 'react';

interface Stored<Value> {
  get(): Value;
  set(value: Value): void;
  subscribe(listener: () => void): () => void;
}

/**
 * A value kept in this browser and shared by its tabs. `revive` gets whatever was found, which may be nothing or
 * nonsense. Where storage is blocked or full, the value lasts as long as the page.
 */
export function stored<Value>(name: string, revive: (found: unknown) => Value): Stored<Value> {
  const key = `ninelives.${name}`;
  const listeners = new Set<() => void>();
  let current = revive(read(key));

  function change(value: Value): void {
    current = value;
    for (const listener of listeners) listener();
  }

  globalThis.addEventListener?.('storage', (event) => {
    if (event.key === key || event.key === null) change(revive(read(key)));
  });

  return {
    get: () => current,
    set(value) {
      write(key, value);
      change(value);
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}

export const useStored = <Value>({ subscribe, get }: Stored<Value>): Value => useSyncExternalStore(subscribe, get, get);

function read(key: string): unknown {
  try {
    return JSON.parse(localStorage.getItem(key) ?? 'null');
  } catch {
    return null;
  }
}

function write(key: string, value: unknown): void {
  try {
    localStorage.setItem(key, JSON.stringify(value));
  } catch {
    // The value is still held in memory.
  }
}
