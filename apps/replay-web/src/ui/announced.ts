import { useLayoutEffect } from 'react';
import { held } from '../storage/held.ts';
import { useStored } from '../storage/stored.ts';

/** A value that a page tells the frame around it, for as long as the page is shown. */
export function announced<Value>() {
  const current = held<Value | null>(null);

  function useAnnouncing(value: Value | undefined): void {
    useLayoutEffect(() => {
      if (value === undefined) return undefined;
      current.set(value);
      return () => current.set(null);
    }, [value]);
  }

  const useAnnounced = () => useStored(current);
  return [useAnnouncing, useAnnounced] as const;
}
