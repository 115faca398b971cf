// What the check of a log needs besides the events on screen.
import type { MatchEvent, Receipt } from '@ninelives/events';
import { createContext } from 'react';

/** The log as it was sealed, which is the one to verify and to download. Null where that is the one on screen. */
export const SealedLog = createContext<readonly MatchEvent[] | null>(null);

/** The receipts in the case file that the log came from. The check holds the log against them. */
export const CaseReceipts = createContext<Receipt[]>([]);
