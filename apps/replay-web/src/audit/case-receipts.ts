import type { Receipt } from '@ninelives/events';
import { createContext } from 'react';

/** The receipts of the case that a log is shown for, which the badge holds it against. */
export const CaseReceipts = createContext<Receipt[]>([]);
