import * as z from 'zod';

/** In a query string, `?status=` means the same as no `status`. */
export const unlessBlank = <Schema extends z.ZodType>(schema: Schema) =>
  z.preprocess((value) => (value === '' ? undefined : value), schema.optional()).optional();
