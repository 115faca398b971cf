import { useEffect, useRef } from 'react';
import { navigate, useHistoryState } from 'wouter/use-browser-location';
import type { Perspective } from '../reel/perspective.ts';
import { withOtherParams } from './address.ts';

/** The moment from which to play on. */
export interface Branch {
  seq: number;
  perspective: Perspective;
  isRetry: boolean;
}

/** A what-if is an entry of the browser's history, so that Back returns to the replay as it was left. */
export function useBranch() {
  const branch = useHistoryState<{ branch?: Branch } | null>()?.branch;
  const opener = useRef<Element>(null);

  useEffect(() => {
    if (!branch && opener.current instanceof HTMLElement) opener.current.focus();
  }, [branch]);

  function open(opened: Branch, search: string): void {
    opener.current = document.activeElement;
    // The address lags behind the playhead, so it is brought up to date first.
    const address = `?${withOtherParams(search)}`;
    navigate(address, { replace: true, state: history.state });
    navigate(address, { state: { ...history.state, branch: opened } });
  }

  return { branch, open, close: () => history.back() };
}
