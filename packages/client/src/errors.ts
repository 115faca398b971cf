import type { ApiErrorCode, CloseReason, RefusalCode } from '@ninelives/events';

/** What can go wrong without the server saying so. */
export const CLIENT_ERRORS = {
  network: 'The server could not be reached.',
  'bad-response': 'The answer did not come from a Nine Lives server, or could not be read.',
  'commitment-changed': 'The server showed two different commitments for this match.',
  'unsound-log': 'The log of the match failed verification.',
  closed: 'The connection to the match was closed.',
} as const;

/** A newer server may add codes, so any text is allowed beside the known ones. */
export type ErrorCode = ApiErrorCode | RefusalCode | CloseReason | keyof typeof CLIENT_ERRORS | (string & {});

/** Every failure of the client. Branch on `code`, which never changes, and show `message`. */
export class NineLivesError extends Error {
  override readonly name = 'NineLivesError';
  readonly code: ErrorCode;
  /** The HTTP status, where there was one. */
  readonly status: number | null;

  constructor(code: ErrorCode, message: string, { status, cause }: { status?: number; cause?: unknown } = {}) {
    super(message, cause === undefined ? undefined : { cause });
    this.code = code;
    this.status = status ?? null;
  }
}

export const clientError = (code: keyof typeof CLIENT_ERRORS, details?: { status?: number; cause?: unknown }) =>
  new NineLivesError(code, CLIENT_ERRORS[code], details);
