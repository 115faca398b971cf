import { type Fault, fault, firstDifference } from '@ninelives/engine';
import type { MatchEvent, Move } from '@ninelives/events';
import type { PlayerRecord, SentMove } from '../records/record.ts';
import type { CheckNotice } from './notices.ts';

type Log = readonly MatchEvent[];

interface LoggedMove {
  seq: number;
  id: string | undefined;
  made: { seat: number; by: string | undefined; prompt: number; move: Move };
}

function movesOf(log: Log): LoggedMove[] {
  let prompt = 0;
  return log.flatMap((event) => {
    if (event.type === 'asked') prompt = event.prompt;
    if (!('move' in event) || !event.move) return [];
    const { seq, moveId, seat, by, move } = event;
    return [{ seq, id: moveId, made: { seat, by, prompt, move } }];
  });
}

/** An accepted move must be in the log as it was sent. An unanswered one may be missing, but not changed. */
export function moveFault(log: Log, { moves, unanswered = [] }: PlayerRecord, seat: number | null): Fault | null {
  const logged = movesOf(log);
  function changed({ prompt, move }: SentMove, { seq, made }: LoggedMove): Fault | null {
    const difference = firstDifference({ seat: seat ?? made.seat, by: 'player', prompt, move }, made);
    return difference && fault('lost-move', seq, difference);
  }

  for (const sent of moves) {
    const found = logged.findLast(({ id, seq }) => id === sent.id && seq <= sent.seq);
    const lost = { field: 'move', expected: sent.move, found: undefined };
    const wrong = found ? changed(sent, found) : fault('lost-move', Math.min(sent.seq, log.length), lost);
    if (wrong) return wrong;
  }
  for (const sent of unanswered) {
    const found = logged.find(({ id, made }) => id === sent.id && made.seat === seat);
    const wrong = found && changed(sent, found);
    if (wrong) return wrong;
  }
  return null;
}

export function movesFromElsewhere(log: Log, record: PlayerRecord, seat: number | null): CheckNotice[] {
  // The key includes the prompt. Otherwise a server could reuse the id of one real move for many forged ones.
  const sent = new Set([...record.moves, ...(record.unanswered ?? [])].map(({ prompt, id }) => `${prompt}:${id}`));
  const seqs = movesOf(log)
    .filter(({ id, made }) => made.seat === seat && made.by === 'player' && !sent.has(`${made.prompt}:${id}`))
    .map(({ seq }) => seq);
  return seqs.length > 0 ? [{ code: 'moves-from-elsewhere', seqs }] : [];
}
