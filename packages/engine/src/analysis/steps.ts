import { KITTEN, type Move, type Mover, type UnchainedEvent, type View } from '@ninelives/events';
import { botMove } from '../bots/bot.ts';
import { redact } from '../secrecy/redact.ts';
import { viewOf } from '../secrecy/view.ts';
import type { Game } from '../state/game.ts';
import { editionOf, isAlive } from '../state/seats.ts';
import { type Belief, beliefsOf } from './beliefs.ts';
import { kittenOdds, type Standpoint } from './odds.ts';
import { ROLLOUT_LEVEL } from './rollout.ts';

type MoveEvent = Extract<UnchainedEvent, { by?: Mover | undefined }> & { by: Mover };

const opensMove = (event: UnchainedEvent | undefined): event is MoveEvent =>
  event !== undefined && 'by' in event && event.by !== undefined;

/** One move and all that follows from it, up to the next move that is a decision in its own right. */
export interface Step {
  /** What the seat knew just before. */
  belief: Belief;
  /** The chance of a kitten on top just before, from the review's standpoint. */
  risk: number | null;
  /** As the seat received them, or whole with the truth. */
  events: [MoveEvent, ...UnchainedEvent[]];
  /** The move, if the seat made it itself. */
  own: Move | undefined;
}

/** Never acts on a whim. */
const STEADY = { below: (bound: number) => bound - 1 };

/** What the bot that plays the rollouts would do. A move's merit is measured against this. */
export const standardMove = (view: View): Move => botMove(view, ROLLOUT_LEVEL, STEADY);

const spelling = (move: Move) => JSON.stringify(move, Object.keys(move).sort());
export const isSameMove = (one: Move, other: Move): boolean => spelling(one) === spelling(other);

function opensStep(event: MoveEvent, known: Game, own: Move | undefined): boolean {
  const kind = known.prompt?.kind;
  if (kind === 'turn' || kind === 'hide') return true;
  return own !== undefined && !isSameMove(own, standardMove(viewOf(known, event.seat)));
}

export function stepsOf(log: readonly UnchainedEvent[], { seat, truth }: Standpoint): Step[] {
  const odds = kittenOdds(log, { seat, truth });
  const steps: Step[] = [];
  let index = 0;
  for (const belief of beliefsOf(log, seat)) {
    const risk = odds[index] ?? null;
    const whole = log[++index];
    if (!whole) break;
    const event = truth ? whole : redact(whole, seat);
    const own = opensMove(event) && event.seat === seat ? event.move : undefined;
    if (opensMove(event) && opensStep(event, belief.known, own)) steps.push({ belief, risk, events: [event], own });
    else steps.at(-1)?.events.push(event);
  }
  return steps;
}

function dramaOf(event: UnchainedEvent, { belief }: Step): number {
  const isSaver = 'card' in event && event.card === editionOf(belief.known).saver;
  switch (event.type) {
    case 'exploded':
      return 1;
    case 'drew':
      return event.card === KITTEN ? 0.8 : isSaver ? 0.5 : 0;
    case 'stole':
    case 'took':
    case 'gave':
    case 'retrieved':
      return isSaver ? 0.9 : 0.1;
    case 'foresaw':
      return event.cards?.includes(KITTEN) ? 0.2 : 0;
    case 'hid':
      return event.positions ? 0.35 : 0;
    case 'shuffled':
      return event.drawPile ? 0.35 : 0;
    case 'foiled':
      return 0.2;
    default:
      return 0;
  }
}

/** A guess, from what could be seen, at how far a step moved the seat's chances. Rollouts are spent by it. */
export function promiseOf(step: Step, seat: number): number {
  const { belief, events, own, risk } = step;
  const { known } = belief;
  const drama = events.reduce((sum, event) => sum + dramaOf(event, step), 0);
  const gamble = events[0].type === 'drew' ? (risk ?? 0) : (risk ?? 0) / 4;
  const isUnusual = own && own.type !== 'hide' && !isSameMove(own, standardMove(viewOf(known, seat)));
  const rivals = known.seats.length - known.dead.length - 1;
  const concern = own ? 1.5 : isAlive(known, seat) ? 1 / Math.sqrt(rivals) : 0.3;
  return (drama + gamble + (isUnusual ? 0.15 : 0)) * concern;
}
