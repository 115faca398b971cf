import { type MatchEvent, parseJson, UnreadableFile } from '@ninelives/events';
import type { StoredMatch } from '../../matches/storage/stored-matches.ts';
import type { Settings } from '../../platform/settings.ts';
import { nativeSigner, verifyNatively } from '../../platform/signing/native.ts';
import { readSecret, SIGNING_KEY } from '../../platform/storage/secrets.ts';
import type { Database } from '../../platform/storage/tables.ts';
import { faultInWords } from '../soundness.ts';
import type { CrossCheck } from './cross-check.ts';

export interface Judgement {
  outcome: 'sound' | 'in play' | 'unsound' | 'too new';
  problem?: string;
}

const unsound = (problem: string): Judgement => ({ outcome: 'unsound', problem: `UNSOUND. ${problem}` });

/** `keys` are those that may have sealed it. */
export function judge(
  { id, head, lines, annotations }: StoredMatch,
  keys: readonly string[],
  crossCheck: CrossCheck,
): Judgement {
  // A line that is not JSON becomes an empty object, which the verifier reports as a malformed event.
  const events = lines.map((line): Record<string, unknown> => Object(parseJson(line)));
  try {
    const verification = verifyNatively(events);
    if (!verification.sound && verification.code !== 'cut-short')
      return { outcome: 'unsound', problem: faultInWords(verification) };
    const lastSeq = (head ?? 0) - annotations.length;
    if (lastSeq !== lines.length) return unsound(`It has ${lines.length} events, but its head is at ${lastSeq}.`);
    if (events[0]?.match !== id) return unsound('It holds the log of another match.');
    const clash = crossCheck(events as MatchEvent[]);
    if (clash) return { outcome: 'unsound', problem: faultInWords(clash) };
    if (!verification.sound) {
      // The end and the seal commit together.
      const hasEnded = events.some(({ type }) => type === 'won' || type === 'cancelled');
      return hasEnded ? { outcome: 'unsound', problem: faultInWords(verification) } : { outcome: 'in play' };
    }
    if (keys.includes(verification.key)) return { outcome: 'sound' };
    return unsound(`It is sealed by ${verification.key}. If that key was this server's, pass it with --key.`);
  } catch (error) {
    if (error instanceof UnreadableFile) return { outcome: 'too new', problem: error.message };
    throw error;
  }
}

/** The public keys whose seals count: the one that is set, the one that is stored, and any `earlier` ones. */
export async function serverKeys(db: Database, { signingKey }: Settings, earlier: string[] = []): Promise<string[]> {
  const secrets = [signingKey, await readSecret(db, SIGNING_KEY)];
  return [...secrets.flatMap((secret) => (secret ? nativeSigner(secret).key : [])), ...earlier];
}
