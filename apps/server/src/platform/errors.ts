// This file imports nothing, so that `--help` stays quick.

/** A failure that the user can mend. Its message is one line with the cause and the cure, and the exit code is 2. */
export class UserError extends Error {}

export const messageOf = (error: unknown): string => {
  // A refused connection to a name with several addresses has no message of its own.
  if (error instanceof AggregateError && error.errors.length > 0) return messageOf(error.errors[0]);
  return error instanceof Error ? error.message : String(error);
};

export const codeOf = (error: unknown): unknown => (error instanceof Error && 'code' in error ? error.code : undefined);
