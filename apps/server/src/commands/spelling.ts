// Schemas whose complaints name the nearest thing that would have been right.
import { closest } from 'fastest-levenshtein';
import * as z from 'zod';

const LONGEST_QUOTE = 60;

export function quoted(value: unknown): string {
  const json = JSON.stringify(value);
  return json.length > LONGEST_QUOTE ? `${json.slice(0, LONGEST_QUOTE)}…` : json;
}

/** The complaint about a value that is missing or of the wrong sort. */
export const expected = (what: string) => ({
  error: ({ input }: { input?: unknown }) =>
    input === undefined ? `is missing; give ${what}` : `give ${what}, not ${quoted(input)}`,
});

export const misspelt = (written: string, what: string, names: readonly string[]) =>
  `${quoted(written)} is not ${what}; the nearest is "${closest(written.slice(0, LONGEST_QUOTE).toLowerCase(), names)}"`;

export const oneOf = <Name extends string>(what: string, names: readonly Name[]) =>
  z.enum(names, {
    error: ({ input }) => (typeof input === 'string' ? misspelt(input, what, names) : expected(what).error({ input })),
  });

/** The most useful complaint. A misspelt field also makes the right one missing, so it comes first. */
export function firstFault({ issues }: z.ZodError): { field: string; problem: string } {
  const issue = issues.find(({ code }) => code === 'unrecognized_keys') ?? issues[0];
  return { field: z.core.toDotPath(issue?.path ?? []), problem: issue?.message ?? 'is not understood' };
}

export const objectOf = <Shape extends z.ZodRawShape>(what: string, shape: Shape) =>
  z.strictObject(shape, {
    error: (issue) =>
      issue.code === 'unrecognized_keys'
        ? misspelt(issue.keys[0] ?? '', `a field of ${what}`, Object.keys(shape))
        : expected(`${what}, as an object`).error(issue),
  });
