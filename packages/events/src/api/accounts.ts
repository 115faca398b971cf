// An account's life: the cookie, the recovery code, a token that can be replaced, and the player's own data.
import * as z from 'zod';
import { timeSchema } from '../table.ts';
import { accountSchema, playerSchema } from './players.ts';

export const ACCOUNT_ERRORS = {
  'cross-site': { status: 403, message: "Only this server's own pages may use its cookie." },
  'wrong-code': { status: 403, message: 'That recovery code belongs to no player.' },
  'log-withheld': {
    status: 403,
    message: "This log names an erased account, so only the match's players and moderators may read it.",
  },
} as const;

/** The routes of the cookie need this header, with any value. */
export const SESSION_HEADER = 'ninelives-session';

export const sessionSchema = z.object({ account: accountSchema.nullable() });

export const tokenReplacementSchema = z.strictObject({
  key: z
    .string()
    .regex(/^[\w-]{32,128}$/, 'must be 32 to 128 letters, digits, - or _')
    .optional()
    .describe('A random secret. The same old token and key always give the same new token.'),
  keepRecovery: z.boolean().optional().describe('Otherwise the recovery code stops working too.'),
});
export type TokenReplacement = z.infer<typeof tokenReplacementSchema>;

/** Crockford's base 32, which has no two signs that look alike. Sixteen of them hold 80 bits. */
export const RECOVERY_CODE_LETTERS = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
export const RECOVERY_CODE_LENGTH = 16;

/** A code as it is hashed, however it was copied from paper. */
export const tidyRecoveryCode = (typed: string): string =>
  typed
    .normalize('NFKC')
    .toUpperCase()
    // Arabic and Persian digits lie in order from a multiple of 16.
    .replace(/[\u0660-\u0669\u06f0-\u06f9]/g, (digit) => String(digit.charCodeAt(0) % 16))
    .replace(/[\s\p{P}\p{Cf}]/gu, '')
    .replaceAll('O', '0')
    .replace(/[IL]/g, '1');

const RECOVERY_CODE = new RegExp(`^[${RECOVERY_CODE_LETTERS}]{${RECOVERY_CODE_LENGTH}}$`);

export const recoveringSchema = z.strictObject({
  code: z
    .string()
    .refine(
      (typed) => RECOVERY_CODE.test(tidyRecoveryCode(typed)),
      `must be ${RECOVERY_CODE_LENGTH} letters and digits`,
    ),
});

export const recoverySchema = z.object({ madeAt: timeSchema, byAdmin: z.boolean() });
export type Recovery = z.infer<typeof recoverySchema>;

export const recoveryStatusSchema = z.object({ recovery: recoverySchema.nullable() });

export const issuedCodeSchema = playerSchema.extend({
  code: z.string().describe('Shown once: the server keeps only its hash.'),
});
export type IssuedCode = z.infer<typeof issuedCodeSchema>;

export const personalDataSchema = z.object({
  madeAt: timeSchema,
  data: z.record(z.string(), z.array(z.record(z.string(), z.unknown()))).describe('A list of rows for each subject.'),
});
export type PersonalData = z.infer<typeof personalDataSchema>;
