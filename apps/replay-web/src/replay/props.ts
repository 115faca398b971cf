import type { Viewer } from '@ninelives/engine';
import type { LogFile, MatchEvent } from '@ninelives/events';
import type { ReactNode } from 'react';
import type { Moment } from './position/address.ts';

export interface ReplayProps {
  /** From `created` on: a whole log, or what one viewer has been sent of a live match so far. */
  events: readonly MatchEvent[];
  /** For a match that is under way. `bar` says what is happening at the live table, and is always in sight. */
  live?: { seat: Viewer; bar: ReactNode };
  /** What else is known of a log that came from disk. */
  file?: LogFile;
  /** Where to open a replay inside another page. It then leaves that page its address, its title and its keys. */
  start?: Moment;
  /** For a frame in another site: the table, the sentence and the controls fill the window, and there is no more. */
  embedded?: boolean;
  /** One more tab beside the table, which comes first. */
  panel?: { label: string; content: ReactNode };
  actions?: ReactNode;
}
