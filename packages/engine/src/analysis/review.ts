import type { Move, Mover, UnchainedEvent } from '@ninelives/events';
import { viewOf } from '../secrecy/view.ts';
import { betterMove, type Choice, meritOf } from './choices.ts';
import { type Estimate, isBeyondNoise } from './estimates.ts';
import type { Standpoint } from './odds.ts';
import { adviceOf, type Phrase, storyOf } from './phrases.ts';
import { promiseOf, type Step, stepsOf } from './steps.ts';
import { type Chances, Survey } from './survey.ts';

export interface TurningPoint {
  /** The event with which the move began. */
  seq: number;
  mover: number;
  by: Mover;
  story: Phrase[];
  /** The reviewed seat's chance. What lies between the two is its own `choice` and, for all the rest, `luck`. */
  before: Estimate;
  after: Estimate;
  luck: number;
  choice: number;
  better: { move: Move; phrase: Phrase; gain: Estimate } | null;
}

export interface Review {
  /** From 0 to 1. */
  progress: number;
  chances: Chances[];
  turningPoints: TurningPoint[];
}

/** The moves that a review may decide at an effort of 1, and the share of each of its stages. */
const BUDGET = 240_000;
const SHARES = { glance: 0.07, survey: 0.26, gaps: 0.12, closerLook: 0.27, judging: 0.28 };
const LIKELY_STEPS = 8;
const MISSED_STEPS = 3;
const TURNING_POINTS = 5;
/** Of the work on one judged move; the rest goes to its merit. */
const ADVICE_SHARE = 0.7;

function highest<Item>(items: readonly Item[], count: number, score: (item: Item) => number): Item[] {
  const scored = items.map((item) => ({ item, score: score(item) }));
  return scored
    .sort((one, other) => other.score - one.score)
    .slice(0, count)
    .map(({ item }) => item);
}

function choiceAt(step: Step, played: Move, survey: Survey): Choice {
  const { seat } = step.events[0];
  const view = viewOf(step.belief.known, seat);
  return { seat, played, view, worlds: survey.worldsBefore(step), label: survey.labelOf(step) };
}

/** Null if neither the swing nor a better move stands out from the noise. */
function turningPointAt(step: Step, survey: Survey, budget: number): TurningPoint | null {
  const { seq, seat: mover, by } = step.events[0];
  const { before, after, swing } = survey.across(step);
  const judged = step.own && choiceAt(step, step.own, survey);
  const advice = judged && by === 'player' ? betterMove(judged, budget * ADVICE_SHARE) : null;
  if (!advice && !isBeyondNoise(swing)) return null;
  const choice = judged ? meritOf(judged, budget * (1 - ADVICE_SHARE), advice) : 0;
  const better = advice && { ...advice, phrase: adviceOf(advice.move) };
  return { seq, mover, by, story: storyOf(step), before, after, luck: swing.value - choice, choice, better };
}

const weightOf = ({ luck, choice, better }: TurningPoint) => Math.max(Math.abs(luck + choice), better?.gain.value ?? 0);

/** Reviews a finished match for one seat. It yields what it has so far after each piece of work, and last the whole. */
export function* reviewOf(log: readonly UnchainedEvent[], standpoint: Standpoint, effort = 1): Generator<Review> {
  if (!log.some(({ type }) => type === 'won')) return yield { progress: 1, chances: [], turningPoints: [] };
  const steps = stepsOf(log, standpoint);
  const survey = new Survey(log, steps, standpoint);
  const points: TurningPoint[] = [];
  let progress = 0;

  const soFar = (): Review => ({
    progress,
    chances: survey.chances(),
    turningPoints: highest(points, TURNING_POINTS, weightOf).sort((one, other) => one.seq - other.seq),
  });

  function* stage(some: readonly Step[], share: number, work: (step: Step, moves: number) => void) {
    for (const step of some) {
      work(step, (BUDGET * effort * share) / some.length);
      progress = Math.min(progress + share / some.length, 0.99);
      yield soFar();
    }
  }

  function consider(step: Step, moves: number): void {
    const point = turningPointAt(step, survey, moves);
    if (point) points.push(point);
  }

  const sample = (step: Step, moves: number) => survey.sampleBefore(step, moves);
  const promise = (step: Step) => promiseOf(step, standpoint.seat);
  const swing = (step: Step) => Math.abs(survey.across(step).swing.value);

  const likely = highest(steps, LIKELY_STEPS, promise);
  const positions = [...new Set([...steps.slice(0, 1), ...survey.around(likely)])];
  yield* stage(positions, SHARES.glance, sample);
  yield* stage(positions, SHARES.survey, sample);

  // Where the chances drifted far between two key steps, the guess has missed something.
  const others = steps.filter((step) => !likely.includes(step));
  const missed = highest(others, MISSED_STEPS, (step) => promise(step) * survey.driftAround(step) ** 2);
  yield* stage(survey.around(missed), SHARES.gaps, sample);

  const keySteps = [...likely, ...missed];
  yield* stage(survey.around(highest(keySteps, TURNING_POINTS, swing)), SHARES.closerLook, sample);

  // A rival's move is not judged, since that would take its hand. It costs no further rollouts.
  for (const step of keySteps) if (!step.own) consider(step, 0);
  const own = keySteps.filter((step) => step.own);
  const judged = highest(own, TURNING_POINTS, (step) => swing(step) + (step.risk ?? 0) / 2);
  yield* stage(judged, SHARES.judging, consider);
  progress = 1;
  yield soFar();
}
