import type { LogFile, UnreadableCode } from '@ninelives/events';

export interface Refusal {
  code: UnreadableCode | 'no-start' | 'unread';
  line: number | null;
  /** The reader's own words, in English. */
  detail: string | null;
}

export type Outcome = { log: LogFile } | { refusal: Refusal };

export const refused = (code: Refusal['code'], line: number | null = null, detail: string | null = null): Outcome => ({
  refusal: { code, line, detail },
});
