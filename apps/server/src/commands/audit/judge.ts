import { verifyLog } from '@ninelives/engine';
import { type MatchEvent, UnreadableFile } from '@ninelives/events';
import type { StoredMatch } from '../../matches/storage/stored-matches.ts';
import { nativeHmac, nativeSignatureCheck } from '../../platform/signing/native.ts';
import { faultInWords } from '../soundness.ts';
import type { CrossCheck } from './cross-check.ts';

export interface Judgement {
  outcome: 'sound' | 'in play' | 'unsound' | 'too new';
  problem?: string;
}

const unsound = (problem: string): Judgement => ({ outcome: 'unsound', problem: `UNSOUND. ${problem}` });

/** The verifier reports a line that is not JSON as a malformed event. */
function parse(line: string): Record<string, unknown> {
  try {
    return Object(JSON.parse(line));
  } catch {
    return {};
  }
}

/** `keys` are those that may have sealed it. */
export function judge(
  { id, head, lines, annotations }: StoredMatch,
  keys: readonly string[],
  crossCheck: CrossCheck,
): Judgement {
  const events = lines.map(parse);
  try {
    const verdict = verifyLog(events, { hmac: nativeHmac, checkSignature: nativeSignatureCheck });
    if (!verdict.sound && verdict.code !== 'cut-short') return { outcome: 'unsound', problem: faultInWords(verdict) };
    const lastSeq = (head ?? 0) - annotations.length;
    if (lastSeq !== lines.length) return unsound(`It has ${lines.length} events, but its head is at ${lastSeq}.`);
    if (events[0]?.match !== id) return unsound('It holds the log of another match.');
    const clash = crossCheck(events as MatchEvent[]);
    if (clash) return { outcome: 'unsound', problem: faultInWords(clash) };
    if (!verdict.sound) {
      // The end and the seal commit together.
      const hasEnded = events.some(({ type }) => type === 'won' || type === 'cancelled');
      return hasEnded ? { outcome: 'unsound', problem: faultInWords(verdict) } : { outcome: 'in play' };
    }
    if (keys.includes(verdict.key)) return { outcome: 'sound' };
    return unsound(`It is sealed by ${verdict.key}. If that key was this server's, pass it with --key.`);
  } catch (error) {
    if (error instanceof UnreadableFile) return { outcome: 'too new', problem: error.message };
    throw error;
  }
}
