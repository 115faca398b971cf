import { API_ERRORS, type ApiErrorCode, REFUSALS, type RefusalCode } from '@ninelives/events';

const isApiCode = (code: string): code is ApiErrorCode => code in API_ERRORS;

/** An error that the caller is told about. What the rules refuse is a 409. */
export class ApiError extends Error {
  readonly code: ApiErrorCode | RefusalCode;
  readonly status: number;

  constructor(code: ApiErrorCode | RefusalCode, message?: string) {
    const known = isApiCode(code) ? API_ERRORS[code] : { status: 409, message: REFUSALS[code] };
    super(message ?? known.message);
    this.code = code;
    this.status = known.status;
  }
}

/** A failure that the user can mend. Its message is one line with the cause and the cure, and the exit code is 2. */
export class UserError extends Error {}

export const messageOf = (error: unknown): string => {
  // A refused connection to a name with several addresses has no message of its own.
  if (error instanceof AggregateError && error.errors.length > 0) return messageOf(error.errors[0]);
  return error instanceof Error ? error.message : String(error);
};

export const codeOf = (error: unknown): unknown => (error instanceof Error && 'code' in error ? error.code : undefined);
