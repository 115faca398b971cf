import type { Move, UnchainedEvent } from '@ninelives/events';
import type { Game } from '../../state/game.ts';
import { seatAt } from '../../state/seats.ts';
import type { MoveEvent } from '../../story/actions.ts';
import { Retrospect } from '../retrospect.ts';
import { rounded } from '../rollouts/estimates.ts';
import { horizonOf, type Opening } from '../rollouts/position.ts';
import { alternativesTo, hadChoice } from './alternatives.ts';
import { type Decision, gradeOf } from './grades.ts';
import { adviceOf, HABIT_OF } from './phrases.ts';
import { runRace } from './race.ts';
import { isGoodFor, isWayOut, reasonFor } from './reasons.ts';

/** The first event of a move that had an alternative. */
export type Choice = MoveEvent & { move: Move };

/** The moves that the heats of one decision may take at an effort of 1. A long match gets less for each. */
const BUDGET = 5000;
const USUAL_CHOICES = 30;

/** A final looks a round and this many cards ahead, so that a fault rests little on the evaluator. */
const FURTHER = 2;

/** From this risk on, advice is about the draw, even if a steal before it would have gained a little more. */
const DANGER = 0.5;

/** Those that the clock or a bot made in a player's place are among them. */
export function choicesOf(match: Retrospect<number>): Choice[] {
  const { viewer: seat } = match;
  return match.moves.filter(
    (event): event is Choice =>
      event.seat === seat && !!event.move && hadChoice(event.move, match.before(event.seq), seat),
  );
}

/** A seat that was always a bot's answers for that bot's moves. */
export const isByItsPlayer = ({ seq, seat, by }: Choice, match: Retrospect): boolean =>
  by === 'player' || seatAt(match.before(seq), seat).player === null;

/** Out of turn, a pass is no move: play simply goes on. */
export const openingOf = (move: Move, known: Game, seat: number): Opening =>
  move.type === 'pass' && !known.prompt?.seats.includes(seat) ? undefined : { seat, move };

export const budgetFor = (choices: readonly Choice[], effort: number): number =>
  BUDGET * effort * Math.min(1, USUAL_CHOICES / choices.length);

export function judge(match: Retrospect<number>, { seq, seat, move }: Choice, budget: number): Decision {
  const known = match.before(seq);
  const risk = match.riskBefore(seq);
  const race = {
    position: match.positionBefore(seq),
    seat,
    horizon: horizonOf(known),
    farHorizon: Math.max(horizonOf(known), known.seats.length - known.dead.length) + FURTHER,
    budget,
    openingOf: (other: Move) => openingOf(other, known, seat),
    keepsTurn:
      seat === known.turn && known.prompt?.kind === 'turn' && move.type === 'play' && !isGoodFor(known, move, 'dodge'),
    isPlain: (other: Move) => move.type === 'draw' && risk >= DANGER && isWayOut(known, other),
  };
  const { best, gap, worst, chance } = runRace(race, move, alternativesTo(move, known, seat));
  const grade = gradeOf(gap, worst, chance + Math.max(gap.value, 0));
  const loss = grade === 'best' ? 0 : rounded(Math.max(gap.value, 0));
  const figures = { loss, margin: rounded(gap.margin), chance: Math.min(rounded(chance + loss), 1), grade };
  if (loss === 0) return { seq, move, best: move, ...figures, advice: null, reason: null, habit: null };
  const reason = reasonFor({ known, seat, risk, played: move, best });
  return { seq, move, best, ...figures, advice: adviceOf(best, known), reason, habit: HABIT_OF[reason.key] };
}

/** Grades each decision of a seat's player in turn, from what that seat knew. It is the same as in a whole review. */
export function* decisionsOf(log: readonly UnchainedEvent[], seat: number, effort = 1): Generator<Decision> {
  const match = new Retrospect(log, seat);
  const choices = choicesOf(match);
  for (const choice of choices)
    if (isByItsPlayer(choice, match)) yield judge(match, choice, budgetFor(choices, effort));
}
