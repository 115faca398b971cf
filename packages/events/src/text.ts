import * as z from 'zod';

export const MAX_NAME_LENGTH = 32;
export const MAX_ENTROPY_LENGTH = 128;
export const MAX_MOVE_ID_LENGTH = 64;

// Postgres refuses U+0000, and a lone surrogate has no UTF-8 form to hash.
const isStorable = (text: string) => !text.includes('\0') && !/\p{Surrogate}/u.test(text);

/** Any text that can be stored and hashed as it is. */
export const storableText = (maxLength: number) =>
  z.string().max(maxLength).refine(isStorable, 'must not hold U+0000 or a lone surrogate');

/**
 * Spaces, formatting, marks with nothing to sit on, and the blanks that Unicode files as letters or symbols:
 * Braille's, two hieroglyphic ones, the null note head, the half fill space and the object placeholder.
 */
const NOTHING_TO_SEE =
  /^[\p{Z}\p{Cf}\p{M}\p{Default_Ignorable_Code_Point}\p{Noncharacter_Code_Point}\u2800\u{13441}\u{13442}\u{1d159}\u303f\ufffc]+$/u;

/** A line of visible text. */
export const titleSchema = (maxLength: number) =>
  z
    .string()
    .trim()
    .min(1, 'must not be empty')
    .max(maxLength, `must be at most ${maxLength} characters`)
    .refine((name) => !/[\p{Cc}\p{Surrogate}\p{Zl}\p{Zp}]/u.test(name), 'must not hold control characters')
    .refine((name) => !NOTHING_TO_SEE.test(name), 'must be visible');

/** For a name that is being chosen. One that is stored or logged is not checked again. */
export const nameSchema = titleSchema(MAX_NAME_LENGTH);

export const idSchema = z.string().regex(/^[\w-]{1,64}$/, 'is not an id');

export const hexSchema = (bytes: number) =>
  z.string().regex(new RegExp(`^[0-9a-f]{${bytes * 2}}$`), `must be ${bytes} bytes in lower-case hex`);

/** Escapes whatever a terminal would obey rather than show: control codes and direction overrides. */
export const printable = (text: string): string =>
  text.replace(
    /[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}\p{Surrogate}]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );

/** The first thing wrong with an input, as "field: problem". */
export function firstProblem(error: z.ZodError): string {
  const [issue] = error.issues;
  const field = issue?.path.join('.');
  return `${field ? `${field}: ` : ''}${issue?.message ?? 'invalid input'}`;
}

/** Undefined for text that is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
