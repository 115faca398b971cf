import { type MatchEvent, type Player, withShownNames } from '@ninelives/events';
import { createContext, type ReactNode, useMemo } from 'react';

/** The log as it was sealed, which is the one to verify and to download. Null where that is the one on screen. */
export const SealedLog = createContext<readonly MatchEvent[] | null>(null);

interface ShownNamesProps {
  log: readonly MatchEvent[];
  names: readonly Player[];
  children(events: readonly MatchEvent[]): ReactNode;
}

/** Gives its children a log without the names that have been removed or erased. */
export function ShownNames({ log, names, children }: ShownNamesProps) {
  const events = useMemo(() => withShownNames(log, names), [log, names]);
  return <SealedLog value={log}>{children(events)}</SealedLog>;
}
