import type { Line, Move, Mover } from '@ninelives/events';
import { narrate } from '../story/narrate.ts';
import { worthTelling } from '../story/scenes.ts';
import { type Decision, isFault } from './grading/grades.ts';
import type { Phrase } from './grading/phrases.ts';
import type { Step } from './ledger.ts';
import type { Retrospect } from './retrospect.ts';
import type { Estimate } from './rollouts/estimates.ts';
import type { Chances } from './survey.ts';

export interface TurningPoint {
  /** The move that mattered: the seat's own fault if there was one, or else the first of the action. */
  seq: number;
  mover: number;
  by: Mover;
  /** The action's first and last events, and their story as the seat saw it. */
  from: number;
  to: number;
  story: Line[];
  before: Estimate;
  after: Estimate;
  luck: number;
  choice: number;
  rivals: number;
  better: { move: Move; phrase: Phrase; reason: Phrase; gain: Estimate } | null;
}

const TURNING_POINTS = 5;

/** A player's own fault weighs this much more than luck, since they can learn from it. */
const OWN_DOING = 2;

/**
 * The ledger's chance jumps when the seat is asked, if its best move is much better than a bot's. That jump is no
 * rival's doing. So a rival's swing counts only if the survey, where a bot plays the seat throughout, shows half of it.
 */
function isBorneOut({ luck, choice, rivals }: Step, surveyedChange: number): boolean {
  return Math.abs(rivals) <= Math.abs(luck + choice) || surveyedChange / rivals >= 0.5;
}

/** The actions that moved the seat's chance most, in order. `surveyed` has an entry before each step, and one more. */
export function turningPointsOf(
  match: Retrospect<number>,
  steps: readonly Step[],
  surveyed: readonly Chances[],
  decisions: readonly Decision[],
): TurningPoint[] {
  const surveyedAt = (index: number) => surveyed[index]?.seats[match.viewer] ?? { value: 0, margin: 0 };

  const points = steps.flatMap((step, index): TurningPoint[] => {
    const { seq: from, to, luck, choice, rivals } = step;
    const [first, last] = [surveyedAt(index), surveyedAt(index + 1)];
    const within = ({ seq }: { seq: number }) => seq >= from && seq <= to;
    const [fault] = decisions
      .filter((one) => within(one) && isFault(one.grade) && choice < 0)
      .sort((one, other) => other.loss - one.loss);
    const move = match.moves.find((one) => (fault ? one.seq === fault.seq : within(one)));
    const before = { value: step.before, margin: first.margin };
    const after = { value: step.after, margin: last.margin };
    const isClear = Math.abs(after.value - before.value) > Math.hypot(before.margin, after.margin);
    if (!move || !(fault || (isClear && isBorneOut(step, last.value - first.value)))) return [];

    const scenes = match.events.filter(within).map((event) => ({ event, before: match.before(event.seq) }));
    const story = worthTelling(scenes).map((scene) => narrate(scene.event, scene.before));
    const gain = fault && { value: Math.min(fault.loss, -choice), margin: fault.margin };
    const better =
      gain && fault.advice && fault.reason
        ? { move: fault.best, phrase: fault.advice, reason: fault.reason, gain }
        : null;
    return [
      { seq: move.seq, mover: move.seat, by: move.by, from, to, story, before, after, luck, choice, rivals, better },
    ];
  });

  const weightOf = ({ before, after, better }: TurningPoint) =>
    Math.max(Math.abs(after.value - before.value), OWN_DOING * (better?.gain.value ?? 0));
  return points
    .sort((one, other) => weightOf(other) - weightOf(one))
    .slice(0, TURNING_POINTS)
    .sort((one, other) => one.seq - other.seq);
}
