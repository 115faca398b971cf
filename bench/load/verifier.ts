import { pathToFileURL } from 'node:url';
import { readLog, sealedBotMatch, seedFromText, verifyLog } from '@ninelives/engine';
import { toJsonLines } from '@ninelives/events';
import { nativeHmac, nativeSignatureCheck, nativeSigner } from '../../apps/server/src/platform/signing/native.ts';
import { serveJobs } from '../rig/workers.ts';

export interface VerifyJob {
  /** The file of a release's engine. With none, it is this build's. */
  engine?: string;
}

export interface Verified {
  rate: number;
  events: number;
}

const LOGS = 200;
const today = { readLog, verifyLog };
const signer = nativeSigner(seedFromText('key'));
const logs = Array.from({ length: LOGS }, (_, index) => {
  const edition = index % 2 === 0 ? 'original' : 'zombie';
  const levels = ['medium', 'medium', 'medium', 'medium'] as const;
  return sealedBotMatch(
    { match: `m${index}`, edition, levels, seed: seedFromText(`${index}`), at: 0 },
    signer,
    nativeHmac,
  );
});
const files = logs.map((log) => Buffer.from(toJsonLines(log)));

// CPU time counts the collector's and the compiler's threads too, so this is the rate on one core.
serveJobs(async (job: VerifyJob): Promise<Verified> => {
  const engine: typeof today = job.engine ? await import(pathToFileURL(job.engine).href) : today;
  const before = process.cpuUsage();
  for (const file of files) {
    const verdict = engine.verifyLog(engine.readLog(file), { hmac: nativeHmac, checkSignature: nativeSignatureCheck });
    if (!verdict.sound) throw new Error(verdict.reason);
  }
  const { user, system } = process.cpuUsage(before);
  return { rate: (LOGS / (user + system)) * 1e6, events: logs.flat().length / LOGS };
});
