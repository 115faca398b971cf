import type { Link } from './chain.ts';
import type { MatchEvent, UnchainedEvent } from './events.ts';
import { type Signer, sealText } from './signatures.ts';

export interface LogWriter {
  match: string;
  link: Link;
  signer: Signer;
}

/** Chains events on from the hash `previous`. If they end the match, the seal comes with them. */
export function chainEvents(writer: LogWriter, previous: string, events: readonly UnchainedEvent[]): MatchEvent[] {
  const { match, link, signer } = writer;
  const chained: MatchEvent[] = [];
  for (const event of events) chained.push(link(chained.at(-1)?.hash ?? previous, event));

  const last = chained.at(-1);
  if (last?.type === 'won' || last?.type === 'cancelled') {
    const signature = signer.sign(sealText(match, last));
    chained.push(link(last.hash, { seq: last.seq + 1, at: last.at, type: 'sealed', key: signer.key, signature }));
  }
  return chained;
}

export const toJsonLines = (events: readonly MatchEvent[]): string =>
  events.map((event) => `${JSON.stringify(event)}\n`).join('');
