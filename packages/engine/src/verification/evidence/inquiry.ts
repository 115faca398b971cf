import type {
  Annotation,
  BlanksIn,
  Claim,
  ENGLISH_VERDICTS,
  Finding,
  MatchEvent,
  Move,
  RefusedMove,
  Term,
  Verdict,
} from '@ninelives/events';
import type { Game } from '../../state/game.ts';
import { type Action, isMove, type MoveEvent } from '../../story/actions.ts';
import { playersTerm } from '../../story/narrate.ts';
import type { Scene } from '../../story/scenes.ts';

/** One disputed action of a whole log, with all that is needed to judge it. */
export interface Inquiry {
  scenes: readonly Scene<MatchEvent>[];
  /** The state at the end, which has everyone's name. */
  game: Game;
  action: Action;
  /** The scenes of the action. */
  disputed: readonly Scene<MatchEvent>[];
  /** The seat that disputes it. */
  seat: number;
  refusals: readonly RefusedMove[];
  refusalsSince: number;
  annotations: readonly Annotation[];
}

type Sentences = typeof ENGLISH_VERDICTS;
export type RemarkKey = keyof Sentences;

/** A sentence of the evidence in no language yet, with the events that bear it out. */
export interface Remark {
  key: RemarkKey;
  terms: Record<string, Term>;
  see: readonly number[];
  /** The seat through whose eyes those events are best seen. */
  eyes?: number;
}

type Unworded<Found> = Found extends unknown ? Omit<Found, 'sentence'> : never;

export interface Judgement {
  claim: Claim;
  answer: Verdict['answer'];
  verdict: Remark;
  details: readonly Remark[];
  findings: readonly { figures: Unworded<Finding>; remark: Remark }[];
}

/** `seat` and `target` take a seat, `seats` a list of them, and any other blank a number. */
type Fillings<Key extends RemarkKey> = {
  [Blank in BlanksIn<Sentences[Key]>]: Blank extends 'seats' ? readonly number[] : number;
} & Record<string, number | readonly number[]>;

export function remark<Key extends RemarkKey>(game: Game, key: Key, fillings: Fillings<Key>, ...see: number[]): Remark {
  const termOf = (blank: string, filling: number | readonly number[]): Term => {
    if (typeof filling !== 'number') return playersTerm(game, filling);
    return blank === 'seat' || blank === 'target' ? playersTerm(game, [filling]) : { number: filling };
  };
  const terms = Object.entries(fillings).map(([blank, filling]) => [blank, termOf(blank, filling)]);
  return { key, terms: Object.fromEntries(terms), see };
}

export type MoveScene = Scene<MatchEvent & MoveEvent & { move: Move }>;

export const movesIn = (scenes: readonly Scene<MatchEvent>[]): MoveScene[] =>
  scenes.filter((scene): scene is MoveScene => isMove(scene.event));
