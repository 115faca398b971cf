import type { Verification } from '@ninelives/engine';

/** Something in a sound log that has an innocent explanation, which only the player can confirm. */
export type CheckNotice =
  /** Moves in the player's name that this device did not send. They may have used another. */
  | { code: 'moves-from-elsewhere'; seqs: number[] }
  /** The player was dealt in with other entropy than this device sent. They may have joined from another too. */
  | { code: 'joined-elsewhere'; seq: number }
  /** The server signs with `key`, and was known by `known`. Its operator may have replaced that. */
  | { code: 'new-key'; key: string; known: string };

/** The verdict on a log that was held against a player's record. `notices` is left out if there are none. */
export type PlayerVerification = Verification & { notices?: CheckNotice[] };

/** Adds a notice if a sound log is sealed with none of the keys that its server is known by. */
export function noticingKey(verification: PlayerVerification, knownKeys: readonly string[]): PlayerVerification {
  const known = knownKeys.at(-1);
  if (!verification.sound || known === undefined || knownKeys.includes(verification.key)) return verification;
  const notice = { code: 'new-key', key: verification.key, known } as const;
  return { ...verification, notices: [notice, ...(verification.notices ?? [])] };
}
