import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { seedFromText } from '@ninelives/engine';
import { type MatchEvent, type Signer, toJsonLines } from '@ninelives/events';
import { messageOf, UserError } from '../../platform/errors.ts';
import { nativeSigner } from '../../platform/signing/native.ts';

export interface LogKeeper {
  signer: Signer;
  keep(match: string, log: MatchEvent[]): MatchEvent[];
}

/** The key follows from the seed text, so that logs repeat. Their seal therefore vouches for no server. */
export const signerOf = (seed: string): Signer => nativeSigner(seedFromText(`key:${seed}`));

function writing(folder: string, write: () => void): void {
  try {
    write();
  } catch (error) {
    throw new UserError(`Cannot write logs to "${folder}": ${messageOf(error)}. Give --out a folder that is writable.`);
  }
}

export function logKeeper(folder: string, seed: string): LogKeeper {
  writing(folder, () => mkdirSync(folder, { recursive: true }));
  return {
    signer: signerOf(seed),
    keep(match, log) {
      writing(folder, () => writeFileSync(join(folder, `${match}.jsonl`), toJsonLines(log)));
      return log;
    },
  };
}
