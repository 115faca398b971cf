import type { EventOf, RefusedMove } from '@ninelives/events';
import { isNoped } from '../../state/game.ts';
import { holds } from '../../state/seats.ts';
import type { Scene } from '../../story/scenes.ts';
import { type Inquiry, type Judgement, type MoveScene, movesIn, type Remark, remark } from './inquiry.ts';

const claim = 'noped-in-time';

type Asking = Scene<EventOf<'asked'>>;

/** One Nope that the seat sent. Of several, the heaviest gives the verdict, and of equals the last. */
interface Attempt {
  prompt: number;
  weight: number;
  answer: Judgement['answer'];
  said: Remark;
}

const WEIGHTS = { needless: 0, outOfPlace: 1, inAWindow: 2, lostByTheServer: 3 };

function accepted({ game, disputed, seat }: Inquiry, { event, before }: MoveScene): Attempt {
  const reply = movesIn(disputed).find((later) => later.event.type === 'noped' && later.event.seq > event.seq)?.event;
  const said = reply
    ? remark(game, 'nope.answered', { seat, target: reply.seat }, event.seq, reply.seq)
    : remark(game, isNoped(before.pending) ? 'nope.restored' : 'nope.counted', { seat }, event.seq);
  return { prompt: before.prompt?.id ?? 0, weight: WEIGHTS.inAWindow, answer: 'yes', said };
}

const isOpenTo = ({ event }: Asking, seat: number) => event.kind === 'nope' && event.seats.includes(seat);

function refused({ game, scenes, seat }: Inquiry, refusal: RefusedMove, asking: Asking): Attempt {
  const { prompt, code, cause, closedBy, receivedAt, deadline } = refusal;
  const no = (said: Remark, weight = WEIGHTS.inAWindow): Attempt => ({ prompt, weight, answer: 'no', said });
  if (!closedBy || deadline === null) {
    const wasAsked = isOpenTo(asking, seat);
    if (wasAsked && !holds(asking.before, seat, 'nope')) {
      return no(remark(game, 'nope.notHeld', { seat }, asking.event.seq));
    }
    const key = wasAsked && code === 'paused' ? 'nope.paused' : 'nope.notOpen';
    return no(remark(game, key, { seat }, asking.event.seq), WEIGHTS.outOfPlace);
  }
  const { seq } = closedBy;
  const apart = Math.abs(receivedAt - closedBy.at);
  if (cause === 'delayed') {
    const said = remark(game, 'nope.delayed', { seat, ms: deadline - receivedAt }, seq);
    return { prompt, weight: WEIGHTS.lostByTheServer, answer: 'yes', said };
  }
  if (cause === 'late') return no(remark(game, 'nope.late', { seat, ms: receivedAt - deadline }, seq));
  if (cause === 'beaten') return no(remark(game, 'nope.beaten', { seat, target: closedBy.seat, ms: apart }, seq));
  if (cause === 'bot-first') return no(remark(game, 'nope.botFirst', { seat }, seq));
  return scenes[seq - 1]?.event.type === 'passed'
    ? no(remark(game, 'nope.passedFirst', { seat, ms: apart }, seq))
    : no(remark(game, 'nope.twice', { seat }, seq), WEIGHTS.needless);
}

const PASSERS = { player: 'nope.passed', clock: 'nope.timedOut', bot: 'nope.botPassed' } as const;

/** What is known of the last window that was open to a seat which sent no Nope. */
function silence(
  { game, disputed, seat, refusalsSince }: Inquiry,
  askings: readonly Asking[],
): Omit<Judgement, 'claim'> {
  const windows = askings.filter((asking) => isOpenTo(asking, seat));
  const [first, last] = [windows[0], windows.at(-1)];
  const judged = (verdict: Remark, details: Remark[] = [], answer: Judgement['answer'] = 'no') => {
    const figures = { type: 'no-refusal', claim, seq: last?.event.seq ?? disputed[0]?.event.seq ?? 1, seat } as const;
    return { answer, verdict, details, findings: [{ figures, remark: verdict }] };
  };
  if (!first || !last) {
    const hadWindow = askings.some(({ event }) => event.kind === 'nope');
    return judged(remark(game, hadWindow ? 'nope.notAsked' : 'nope.noWindow', { seat }));
  }
  const pass = movesIn(disputed).findLast(({ event }) => event.type === 'passed' && event.seat === seat)?.event;
  const details = pass ? [remark(game, PASSERS[pass.by], { seat }, pass.seq)] : [];
  const none = remark(game, 'nope.none', { seat }, last.event.seq);
  if (!holds(first.before, seat, 'nope')) return judged(none, [...details, remark(game, 'nope.heldNone', { seat })]);
  if (first.event.at < refusalsSince) return judged(remark(game, 'nope.unrecorded', { seat }), details, 'unproven');
  return judged(none, [...details, remark(game, 'nope.caveat', {})]);
}

/** "I Noped in time": every Nope that the seat sent for a prompt of this action, and no other. */
export function judgeNope(inquiry: Inquiry): Judgement {
  const { disputed, seat, refusals } = inquiry;
  const askings = disputed.flatMap(({ event, before }) => (event.type === 'asked' ? [{ event, before }] : []));
  const turnedDown = refusals.flatMap((refusal) => {
    const asking = askings.find(({ event }) => event.prompt === refusal.prompt);
    if (!asking || refusal.seat !== seat || refusal.move.type !== 'nope') return [];
    const figures = { type: 'refusal', claim, seq: refusal.closedBy?.seq ?? asking.event.seq, ...refusal } as const;
    return [{ ...refused(inquiry, refusal, asking), figures }];
  });
  const taken = movesIn(disputed).filter(({ event }) => event.type === 'noped' && event.seat === seat);
  const heaviestFirst = (one: Attempt, other: Attempt) => other.weight - one.weight || other.prompt - one.prompt;
  const [main, ...others] = [...taken.map((scene) => accepted(inquiry, scene)), ...turnedDown].sort(heaviestFirst);
  if (!main) return { claim, ...silence(inquiry, askings) };

  const findings: Judgement['findings'] =
    turnedDown.length > 0
      ? turnedDown.toSorted(heaviestFirst).map(({ figures, said }) => ({ figures, remark: said }))
      : [{ figures: { type: 'no-refusal', claim, seq: main.said.see[0] ?? 1, seat }, remark: main.said }];
  return { claim, answer: main.answer, verdict: main.said, details: others.map(({ said }) => said), findings };
}
