import { useSyncExternalStore } from 'react';

/** Too narrow for a column beside the table, or too low for the controls under it. */
const COMPACT = '(width < 58rem) or (height < 34rem)';

function subscribe(listener: () => void): () => void {
  const query = matchMedia(COMPACT);
  query.addEventListener('change', listener);
  return () => query.removeEventListener('change', listener);
}

/** Whether the viewer takes its phone form: one screen, with the panels in a sheet. */
export const useIsCompact = (): boolean => useSyncExternalStore(subscribe, () => matchMedia(COMPACT).matches);
