import type { UnchainedEvent } from '@ninelives/events';
import type { Viewer } from '../secrecy/redact.ts';
import { type Action, actionsOf } from '../story/actions.ts';
import { budgetFor, choicesOf, isByItsPlayer, judge } from './grading/decisions.ts';
import type { Decision } from './grading/grades.ts';
import { Ledger, type Step } from './ledger.ts';
import type { Standpoint } from './odds.ts';
import { Retrospect } from './retrospect.ts';
import { rounded } from './rollouts/estimates.ts';
import { type Summary, summaryOf } from './summary.ts';
import { type Chances, Survey } from './survey.ts';
import { type TurningPoint, turningPointsOf } from './turning-points.ts';

/** Goes up whenever the same log would get other figures, so that a stored review can be told from a fresh one. */
export const REVIEW_VERSION = 5;

export interface Review {
  /** From 0 to 1. */
  progress: number;
  decisions: Decision[];
  /** Before each action, and at the end. */
  chances: Chances[];
  /** These two come last, all at once. */
  steps: Step[];
  turningPoints: TurningPoint[];
  /** Null for a spectator, who has no decisions, steps or turning points either. */
  summary: Summary | null;
}

const NOTHING: Review = { progress: 0, decisions: [], chances: [], steps: [], turningPoints: [], summary: null };

/** The moves that the chances before all the actions may take, at an effort of 1. */
const SURVEY_BUDGET = 40_000;

/** How far a seat's review has come at the end of each of its first two stages. */
const [GRADED, SURVEYED] = [0.6, 0.8];

/** A stand-in's moves count in the ledger, but nobody is told what was better. */
const STAND_IN_EFFORT = 0.2;

/** An action in which someone moved, with the first event of that move. */
type Played = Action & { first: number };

const actionsPlayed = (match: Retrospect): Played[] =>
  actionsOf(match.events).flatMap((action) => {
    const first = match.moves.find(({ seq }) => seq >= action.from && seq <= action.to);
    return first ? [{ ...action, first: first.seq }] : [];
  });

function resultOf(match: Retrospect, won: { seq: number; seat: number }): Chances {
  const seats = match.before(won.seq).seats.map((_, seat) => ({ value: Number(seat === won.seat), margin: 0 }));
  return { seq: won.seq, rollouts: 0, seats };
}

/** Gives a seat the chance that the ledger has for it, and shares out the rest as before. */
function withChance(chances: Chances, seat: number, value: number): Chances {
  const rest = 1 - (chances.seats[seat]?.value ?? 0);
  const share = (old: number) => (rest > 0 ? old / rest : 1 / (chances.seats.length - 1));
  const seats = chances.seats.map(({ value: old, margin }, other) => ({
    value: other === seat ? value : rounded(share(old) * (1 - value)),
    margin,
  }));
  return { ...chances, seats };
}

function* surveyed(
  survey: Survey,
  actions: readonly Played[],
  soFar: Review,
  until: number,
): Generator<Review, Review> {
  let review = soFar;
  for (const [index, { first }] of actions.entries()) {
    const progress = soFar.progress + ((until - soFar.progress) * index) / actions.length;
    review = { ...review, progress, chances: [...review.chances, survey.before(first)] };
    yield review;
  }
  return review;
}

function* graded(match: Retrospect<number>, effort: number, all: Decision[]): Generator<Review, Review> {
  const choices = choicesOf(match);
  let review: Review = { ...NOTHING, summary: summaryOf([], []) };
  for (const [index, choice] of choices.entries()) {
    const isPlayers = isByItsPlayer(choice, match);
    const decision = judge(match, choice, budgetFor(choices, isPlayers ? effort : effort * STAND_IN_EFFORT));
    all.push(decision);
    const decisions = isPlayers ? [...review.decisions, decision] : review.decisions;
    review = {
      ...review,
      progress: (GRADED * (index + 1)) / choices.length,
      decisions,
      summary: summaryOf(decisions, []),
    };
    yield review;
  }
  return review;
}

function* seatReview(match: Retrospect<number>, survey: Survey, result: Chances, effort: number): Generator<Review> {
  const actions = actionsPlayed(match);
  const judged: Decision[] = [];
  const review = yield* surveyed(survey, actions, yield* graded(match, effort, judged), SURVEYED);

  const ledger = new Ledger(match, survey, judged);
  const steps: Step[] = [];
  for (const action of actions.toReversed()) {
    yield { ...review, progress: SURVEYED + ((1 - SURVEYED) * steps.length) / actions.length };
    steps.unshift(ledger.stepOf(action, steps[0]?.before ?? result.seats[match.viewer]?.value ?? 0));
  }
  const chances = [
    ...review.chances.map((one, index) => withChance(one, match.viewer, steps[index]?.before ?? 0)),
    result,
  ];
  const { decisions } = review;
  const turningPoints = turningPointsOf(match, steps, [...review.chances, result], decisions);
  yield { progress: 1, decisions, chances, steps, turningPoints, summary: summaryOf(decisions, steps) };
}

/**
 * Reviews a finished match for one seat, or for a spectator. It yields what it has so far after each piece of work, and
 * last the whole. Decisions are graded by what the seat knew, even when the chances use the true cards.
 */
export function* reviewOf(
  log: readonly UnchainedEvent[],
  { seat, truth }: Standpoint<Viewer>,
  effort = 1,
): Generator<Review> {
  const won = log.find((event) => event.type === 'won');
  if (!won) return yield { ...NOTHING, progress: 1 };
  const match = new Retrospect(log, seat);
  const actions = actionsPlayed(match);
  const survey = new Survey(match, (SURVEY_BUDGET * effort) / actions.length, truth ? log : undefined);
  const result = resultOf(match, won);
  if (seat !== null) return yield* seatReview(match as Retrospect<number>, survey, result, effort);
  const { chances } = yield* surveyed(survey, actions, NOTHING, 1);
  yield { ...NOTHING, progress: 1, chances: [...chances, result] };
}
