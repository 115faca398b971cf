import type { Annotation, Claim, MatchEvent, RefusedMove } from '@ninelives/events';
import { fold } from '../../state/evolve.ts';
import { actionAt, actionsOf } from '../../story/actions.ts';
import { scenesOf } from '../../story/scenes.ts';
import { type Inquiry, type Judgement, movesIn, remark } from './inquiry.ts';
import { judgeKnowledge } from './knowledge.ts';
import { judgeMover } from './mover.ts';
import { judgeNope } from './nope.ts';
import { explainRefusal, type NotedRefusal } from './refusals.ts';
import { judgeShuffle } from './shuffle.ts';

export type { Judgement, Remark, RemarkKey } from './inquiry.ts';
export type { NotedRefusal };

const JUDGES = [judgeNope, judgeShuffle, judgeKnowledge, judgeMover];

/** What is known of a match beside its log. */
export interface OutsideTheLog {
  refusals: readonly NotedRefusal[];
  /** The disputing seat's refused moves from before this time may have been dropped. */
  refusalsSince?: number;
  /** Where the log, or a receipt for it, was found unsound. */
  faultAt?: number | null;
  annotations?: readonly Annotation[];
}

export interface Evidence {
  /** One for each of the four claims, with the one that was made first. */
  judgements: Judgement[];
  refusals: RefusedMove[];
}

/** An unsound log clears nobody. Only a shuffle that is shown to be false is still worth saying first. */
function onUnsoundLog({ game }: Inquiry, judgement: Judgement, faultAt: number): Judgement {
  const unsound = remark(game, 'unsound', {}, Math.min(faultAt, game.seq));
  return judgement.claim === 'rigged-shuffle' && judgement.answer === 'yes'
    ? { ...judgement, details: [unsound, ...judgement.details] }
    : { ...judgement, answer: 'unproven', verdict: unsound, details: [] };
}

/** Answers the four usual claims for a seat that disputes the action which holds event `seq` of a whole log. */
export function weighEvidence(
  log: readonly MatchEvent[],
  { seat, seq, claim }: { seat: number; seq: number; claim?: Claim },
  { refusals: noted, refusalsSince = 0, faultAt = null, annotations = [] }: OutsideTheLog,
): Evidence {
  const scenes = scenesOf(log);
  const moves = movesIn(scenes);
  const refusals = noted.map((refused) => explainRefusal(moves, refused));
  const action = actionAt(actionsOf(log), seq) ?? { from: seq, to: seq };
  const disputed = scenes.slice(action.from - 1, action.to);
  const inquiry: Inquiry = { scenes, game: fold(log), action, disputed, seat, refusals, refusalsSince, annotations };
  const judgements = JUDGES.map((judge) => judge(inquiry))
    .map((judgement) => (faultAt === null ? judgement : onUnsoundLog(inquiry, judgement, faultAt)))
    .sort((one, other) => Number(other.claim === claim) - Number(one.claim === claim));
  return { judgements, refusals };
}
