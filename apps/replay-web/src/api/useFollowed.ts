import { useEffect, useState, useSyncExternalStore } from 'react';

interface Followed<State> {
  getState(): State;
  subscribe(listener: () => void): () => void;
  close(): void;
}

const NOTHING = { getState: () => null, subscribe: () => () => {} };

/** Keeps what `open` opens for as long as the component is shown, and gives its state. Pass `open` through `useCallback`. */
export function useFollowed<State>(open: () => Followed<State> | null): State | null {
  const [opened, setOpened] = useState<{ by: typeof open; followed: Followed<State> }>();
  useEffect(() => {
    const followed = open();
    if (!followed) return;
    setOpened({ by: open, followed });
    return () => followed.close();
  }, [open]);
  const { subscribe, getState } = opened?.by === open ? opened.followed : NOTHING;
  return useSyncExternalStore<State | null>(subscribe, getState);
}
