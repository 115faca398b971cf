export const DISPUTE_ERRORS = {} as const;
