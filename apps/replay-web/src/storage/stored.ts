import { useSyncExternalStore } from 'react';
import { type Held, held } from './held.ts';

/**
 * A value kept in this browser and shared by its tabs. `revive` gets whatever was found, which may be nothing or
 * nonsense. Where storage is blocked or full, the value lasts as long as the page.
 */
export function stored<Value>(name: string, revive: (found: unknown) => Value): Held<Value> {
  const key = `ninelives.${name}`;
  const inMemory = held(revive(read(key)));

  globalThis.addEventListener?.('storage', (event) => {
    if (event.key === key || event.key === null) inMemory.set(revive(read(key)));
  });

  return {
    ...inMemory,
    set(value) {
      write(key, value);
      inMemory.set(value);
    },
  };
}

export const useStored = <Value>({ subscribe, get }: Held<Value>): Value => useSyncExternalStore(subscribe, get, get);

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
