import type { EventOf, FindingOf } from '@ninelives/events';
import { isMove, type MoveStep, type Step, seatName } from './steps.ts';

type Figures = Omit<FindingOf<'mover'>, 'sentence'>;

const REASONS: Record<Figures['why'], (figures: Figures) => string> = {
  sent: ({ moveId }) => `was sent with that player's own token${moveId === null ? '' : `, as move "${moveId}"`}`,
  timeout: ({ at, deadline }) => `was made by the clock, ${at - deadline} ms after the deadline had passed`,
  'bot-seat': () => 'was made by a bot, as every move of that seat is',
  left: ({ awaySince }) => `was made by a bot, since the player left the table at event ${awaySince}`,
  timeouts: ({ awaySince }) =>
    `was made by a bot, since the player's second missed turn in a row at event ${awaySince}`,
};

function moverFinding(steps: readonly Step[], { event, before }: MoveStep): FindingOf<'mover'> {
  const { seq, at, seat, move, by, moveId = null } = event;
  const departures = steps.flatMap<EventOf<'departed'>>((step) => (step.event.type === 'departed' ? step.event : []));
  const departure = by === 'bot' ? departures.findLast((left) => left.seat === seat && left.seq < seq) : undefined;
  const why = by === 'player' ? 'sent' : by === 'clock' ? 'timeout' : (departure?.reason ?? 'bot-seat');
  const figures: Figures = {
    type: 'mover',
    claim: 'not-my-move',
    ...{ seq, seat, move, moveId, by, why, at },
    deadline: before.prompt?.deadline ?? at,
    awaySince: departure?.seq ?? null,
  };
  const sentence = `The "${move.type}" of ${seatName(before, seat)} at event ${seq} ${REASONS[why](figures)}.`;
  return { ...figures, sentence };
}

/** Who made the seat's last move by the step and, if that is another, the move that the step belongs to. */
export function moverFindings(
  steps: readonly Step[],
  { seat, seq }: { seat: number; seq: number },
): FindingOf<'mover'>[] {
  const moves = steps.filter(isMove).filter(({ event }) => event.seq <= seq);
  const relevant = new Set([moves.findLast(({ event }) => event.seat === seat), moves.at(-1)]);
  return [...relevant].flatMap((step) => (step ? moverFinding(steps, step) : []));
}
