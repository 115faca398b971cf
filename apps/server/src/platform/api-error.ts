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

export const noSuch = (thing: string): ApiError => new ApiError('not-found', `There is no such ${thing}.`);
