import { useLayoutEffect } from 'react';
import { tabState } from './tab-state.ts';

/** A value that a page tells the frame around it, for as long as the page is shown. */
export function announced<Value>() {
  const [set, useAnnounced] = tabState<Value>();

  function useAnnouncing(value: Value | undefined): void {
    useLayoutEffect(() => {
      if (value === undefined) return undefined;
      set(value);
      return () => set(null);
    }, [value]);
  }

  return [useAnnouncing, useAnnounced] as const;
}
