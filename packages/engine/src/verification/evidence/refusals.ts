import type { FindingOf, RefusedMove } from '@ninelives/events';
import type { Game } from '../../state/game.ts';
import { isMove, type MoveStep, type Step, seatName } from './steps.ts';

/** What the server notes as it refuses a move. The log tells the rest. */
export type NotedRefusal = Pick<RefusedMove, 'seat' | 'prompt' | 'move' | 'code' | 'receivedAt'>;

const REFUSALS_SHOWN = 3;
const CODES_OF_A_CLOSED_PROMPT = ['stale-prompt', 'match-over'];

/** The seat's own answer or, if it gave none, the last move that the prompt took. */
function closingMove(answers: readonly MoveStep[], { seat, code }: NotedRefusal): MoveStep | undefined {
  if (!CODES_OF_A_CLOSED_PROMPT.includes(code)) return undefined;
  return answers.find(({ event }) => event.seat === seat) ?? answers.at(-1);
}

function causeOf({ seat, receivedAt }: NotedRefusal, { event }: MoveStep, deadline: number): RefusedMove['cause'] {
  if (event.by === 'clock') return receivedAt >= deadline ? 'late' : 'delayed';
  if (event.seat !== seat) return 'beaten';
  return event.by === 'player' ? 'double-click' : 'bot-first';
}

export function explainRefusal(steps: readonly Step[], noted: NotedRefusal): RefusedMove {
  const answers = steps.filter(isMove).filter(({ before }) => before.prompt?.id === noted.prompt);
  const closing = closingMove(answers, noted);
  const deadline = (closing ?? answers[0])?.before.prompt?.deadline ?? null;
  if (!closing || deadline === null) return { ...noted, deadline, closedBy: null, cause: 'illegal' };
  const { seq, at, seat, by } = closing.event;
  return { ...noted, deadline, closedBy: { seq, at, seat, by }, cause: causeOf(noted, closing, deadline) };
}

const gap = (ms: number) => (ms >= 0 ? `${ms} ms after` : `${-ms} ms before`);

function sentenceOf(game: Game, { seat, move, code, receivedAt, deadline, closedBy, cause }: RefusedMove): string {
  const what = `The "${move.type}" of ${seatName(game, seat)}`;
  if (!closedBy || deadline === null) return `${what} was refused as ${code}: the rules did not allow it.`;
  const arrival = `${what} arrived ${gap(receivedAt - deadline)} the deadline`;
  const step = `event ${closedBy.seq}`;
  if (cause === 'late') return `${arrival}, and the clock had closed the prompt at ${step}: it was late.`;
  if (cause === 'delayed') return `${arrival}, yet the clock closed the prompt at ${step}: the server was too slow.`;
  const race = `${arrival} and ${gap(receivedAt - closedBy.at)}`;
  if (cause === 'beaten') return `${race} the move of ${seatName(game, closedBy.seat)} at ${step}: it was beaten.`;
  if (cause === 'bot-first') return `${race} the bot's move for that seat at ${step}: the seat was away.`;
  return `${race} their own answer at ${step}: it was a double click, and cost no card.`;
}

/** The seat's refused moves that lie nearest to the step, Nopes first. */
export function refusalFindings(
  game: Game,
  steps: readonly Step[],
  refusals: readonly RefusedMove[],
  { seat, seq }: { seat: number; seq: number },
): FindingOf<'refusal' | 'no-refusal'>[] {
  const claim = 'noped-in-time';
  const askedAt = (prompt: number) => steps.find(({ event }) => event.type === 'asked' && event.prompt === prompt);
  const distance = (found: FindingOf<'refusal'>) =>
    Math.abs(found.seq - seq) + (found.move.type === 'nope' ? 0 : steps.length);
  const findings = refusals
    .filter((refused) => refused.seat === seat)
    .map((refused): FindingOf<'refusal'> => {
      const step = refused.closedBy?.seq ?? askedAt(refused.prompt)?.event.seq ?? seq;
      return { type: 'refusal', claim, seq: step, sentence: sentenceOf(game, refused), ...refused };
    })
    .sort((one, other) => distance(one) - distance(other));
  if (findings.length > 0) return findings.slice(0, REFUSALS_SHOWN);
  const sentence = `The server holds no refused move of ${seatName(game, seat)}: a move that is not in the log never reached it, or it did not keep the move.`;
  return [{ type: 'no-refusal', claim, seq, sentence, seat }];
}
