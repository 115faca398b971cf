import { expect, it } from 'vitest';
import { recoveringSchema, tidyRecoveryCode } from './accounts.ts';

it.each(['01AB-CD29-XYZ0-1111', ' o1ab cd29 xyzO IiLl\n', '۰۱AB–CD۲٩.XYZ0_1111', '\u200f０１ＡＢCD29XYZ01111'])(
  'the recovery code %j is read as it was meant',
  (typed) => {
    expect(tidyRecoveryCode(typed)).toBe('01ABCD29XYZ01111');
  },
);

it.each(['', '01AB-CD29-XYZ0-111', '01AB-CD29-XYZ0-11111', '01AB-CD29-XYZ0-111\0'])(
  '%j is no recovery code',
  (code) => {
    expect(recoveringSchema.safeParse({ code }).success).toBe(false);
  },
);
