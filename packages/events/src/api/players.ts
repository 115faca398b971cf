import * as z from 'zod';
import { nameSchema } from '../text.ts';

export const namingSchema = z.strictObject({ name: nameSchema });

export const playerSchema = z.object({ id: z.string(), name: z.string() });
export type Player = z.infer<typeof playerSchema>;

export const accountSchema = playerSchema.extend({
  token: z.string().describe('Shown once: the server keeps only its hash.'),
});
export type Account = z.infer<typeof accountSchema>;

/** Carries the token in place of `Authorization`, which a proxy may want for a password of its own. */
export const TOKEN_HEADER = 'ninelives-token';
