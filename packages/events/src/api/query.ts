import * as z from 'zod';

export const booleanText = z.enum(['true', 'false']);

/** In a query string, `?status=` means the same as no `status`. */
export const unlessBlank = <Schema extends z.ZodType>(schema: Schema) =>
  z.preprocess((value) => (value === '' ? undefined : value), schema.optional()).optional();
