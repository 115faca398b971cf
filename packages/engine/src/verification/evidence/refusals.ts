import type { RefusedMove } from '@ninelives/events';
import { holds } from '../../state/seats.ts';
import type { MoveScene } from './inquiry.ts';

/** What the server notes as it refuses a move. The log tells the rest. */
export type NotedRefusal = Pick<RefusedMove, 'seat' | 'prompt' | 'move' | 'code' | 'receivedAt'>;

const CODES_OF_A_CLOSED_PROMPT = ['stale-prompt', 'match-over'];

/** A closed prompt refuses every move alike, so its code does not tell whether a Nope would ever have been taken. */
function wasOutOfPlace({ before }: MoveScene, { seat, move }: NotedRefusal): boolean {
  if (move.type !== 'nope') return false;
  return before.prompt?.kind !== 'nope' || !before.prompt.seats.includes(seat) || !holds(before, seat, 'nope');
}

/** The seat's own answer or, if it gave none, the last move that the prompt took. */
function closingMove(answers: readonly MoveScene[], noted: NotedRefusal): MoveScene | undefined {
  const [first] = answers;
  if (!first || !CODES_OF_A_CLOSED_PROMPT.includes(noted.code) || wasOutOfPlace(first, noted)) return undefined;
  return answers.find(({ event }) => event.seat === noted.seat) ?? answers.at(-1);
}

function causeOf({ seat, receivedAt }: NotedRefusal, { event }: MoveScene, deadline: number): RefusedMove['cause'] {
  if (event.by === 'clock') return receivedAt >= deadline ? 'late' : 'delayed';
  if (event.seat !== seat) return 'beaten';
  return event.by === 'player' ? 'double-click' : 'bot-first';
}

export function explainRefusal(moves: readonly MoveScene[], noted: NotedRefusal): RefusedMove {
  const answers = moves.filter(({ before }) => before.prompt?.id === noted.prompt);
  const closing = closingMove(answers, noted);
  const deadline = (closing ?? answers[0])?.before.prompt?.deadline ?? null;
  if (!closing || deadline === null) return { ...noted, deadline, closedBy: null, cause: 'illegal' };
  const { seq, at, seat, by } = closing.event;
  return { ...noted, deadline, closedBy: { seq, at, seat, by }, cause: causeOf(noted, closing, deadline) };
}
