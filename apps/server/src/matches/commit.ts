import type { Foundations } from './foundations.ts';
import { publishAppend } from './news.ts';
import type { Proposal } from './proposal.ts';
import { Update } from './update.ts';

/** Stores a proposal, and only then tells the other nodes. Null if the match had moved on. */
export async function commit({ appender, bus, signals }: Foundations, proposal: Proposal): Promise<Update | null> {
  const append = proposal.toAppend();
  const update = new Update(proposal.table, proposal.events);
  if (!(await appender.append(append))) return null;
  publishAppend(bus, update, append);
  signals.emit('appended', append.game, append.events, append.circumstances);
  return update;
}
