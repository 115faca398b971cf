import type { Decision, Review, Viewer } from '@ninelives/engine';
import type { MatchEvent } from '@ninelives/events';
import { useMemo, useState } from 'react';
import type { Playhead } from '../replay/position/usePlayhead.ts';
import type { Mark } from '../replay/reel/marks.ts';
import { type Faulty, isFaulty } from './grades/Grades.tsx';
import { useLikeliestSeat } from './seats.ts';
import { type Latest, useReview } from './workers/useWorker.ts';

/** The review as the replay shows it: on the table, in the story, on the timeline and in its own panel. */
export interface Study {
  /** Whose decisions are graded. A spectator's perspective has none, since a grade tells what the seat held. */
  seat: Viewer;
  /** Whether a seat's review has been started. */
  isUnderWay: boolean;
  truth: boolean;
  setTruth(truth: boolean): void;
  review: Latest<Review>;
  /** Those that the perspective has reached. */
  decisions: readonly Decision[];
  /** One for each fault, on the step before it, where the table can show the better move. */
  marks: readonly Mark[];
  /** The fault that is about to be made at the playhead's step. */
  lesson: Faulty | undefined;
  /** Goes to the next fault, and from the last to the first. Null while none is known. */
  toNextFault: (() => void) | null;
}

/** Reviews `log`, if there is one, from when the review is first `asked` for. One's own seat needs no asking. */
export function useStudy(log: readonly MatchEvent[] | null, playhead: Playhead, asked: boolean): Study {
  const { head, seq, perspective, ownSeat, horizon } = playhead;
  const [wasAsked, setWasAsked] = useState(asked);
  if (asked && !wasAsked) setWasAsked(true);
  // A look at all the cards is no reason to drop the review of the last seat chosen.
  const [lastSeat, setLastSeat] = useState(useLikeliestSeat(head, perspective));
  if (typeof perspective === 'number' && perspective !== lastSeat) setLastSeat(perspective);
  const [wantsTruth, setTruth] = useState(false);

  const seat = perspective === 'spectator' ? null : lastSeat;
  const truth = wantsTruth && seat !== null;
  const reviewed = wasAsked || perspective === ownSeat ? log : null;
  const review = useReview(reviewed, { seat, truth });
  const graded = typeof review === 'object' ? review.decisions : undefined;

  const reached = graded?.findLastIndex((decision) => decision.seq <= horizon) ?? -1;
  const { decisions, marks } = useMemo(() => {
    const decisions = graded?.slice(0, reached + 1) ?? [];
    const marks = decisions.filter(isFaulty).map(({ grade, seq }) => ({ kind: grade, seq: seq - 1, length: 1 }));
    return { decisions, marks };
  }, [graded, reached]);

  const faults = graded?.filter(isFaulty) ?? [];
  const next = faults.find((fault) => fault.seq - 1 > seq) ?? faults[0];
  const lesson = faults.find((fault) => fault.seq - 1 === seq && fault.seq <= horizon);

  function goTo(fault: Decision): void {
    playhead.reach(fault.seq);
    playhead.seek(fault.seq - 1);
  }

  const isUnderWay = reviewed !== null && seat !== null;
  const toNextFault = next ? () => goTo(next) : null;
  return { seat, isUnderWay, truth, setTruth, review, decisions, marks, lesson, toNextFault };
}
