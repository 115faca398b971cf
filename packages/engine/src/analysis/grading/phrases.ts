// The review's messages, as keys with blanks. The command line and each language of the web app word them.
import type { Card, Move } from '@ninelives/events';
import type { Game } from '../../state/game.ts';
import { knownCards } from '../../state/seats.ts';

type Advice =
  | 'draw'
  | 'play'
  | 'playOn'
  | 'playFor'
  | 'playOnFor'
  | 'nope'
  | 'pass'
  | 'defuse'
  | 'revive'
  | 'explode'
  | 'hide'
  | 'give'
  | 'keep'
  | 'digOn'
  | 'alter';
export type AdviceKey = `advice.${Advice}`;

/** Each reason that a move can be better, with the kind of mistake that it was not to make it. */
export const HABIT_OF = {
  'reason.kittenOnTop': 'risky-draw',
  'reason.riskyDraw': 'risky-draw',
  'reason.lookFirst': 'risky-draw',
  'reason.digPastKitten': 'risky-draw',
  'reason.keepSafeCard': 'risky-draw',
  'reason.endsMoreTurns': 'risky-draw',
  'reason.safeDraw': 'wasted-card',
  'reason.lowRisk': 'wasted-card',
  'reason.keepCards': 'wasted-card',
  'reason.keepSaver': 'lost-saver',
  'reason.cloneFirst': 'lost-saver',
  'reason.giveCheaper': 'costly-gift',
  'reason.takeBack': 'missed-steal',
  'reason.steal': 'missed-steal',
  'reason.demand': 'missed-steal',
  'reason.betterTarget': 'wrong-target',
  'reason.weakerRival': 'wrong-target',
  'reason.stayAlive': 'gave-up',
  'reason.ownKitten': 'poor-placing',
  'reason.kittenForRival': 'poor-placing',
  'reason.kittenAway': 'poor-placing',
  'reason.stopTheft': 'missed-nope',
  'reason.stopDodge': 'missed-nope',
  'reason.stopPlay': 'missed-nope',
  'reason.restorePlay': 'missed-nope',
  'reason.keepNope': 'wasted-nope',
  'reason.watch': 'other',
  'reason.winsMore': 'other',
} as const;
export type ReasonKey = keyof typeof HABIT_OF;
export type HabitKind = (typeof HABIT_OF)[ReasonKey];

export interface Phrase<Key = AdviceKey | ReasonKey> {
  key: Key;
  /** A seat. */
  whom?: number;
  cards?: readonly Card[];
  name?: Card;
  risk?: number;
  /** Counted from 1, which is the top. */
  place?: number;
}

/** How many cards lie above the upper kitten once they are hidden. */
export const depthOfHiding = (positions: readonly number[]): number => Math.min(...positions);

/** Names a move that the seat could have made in `known`. */
export function adviceOf(move: Move, known: Game): Phrase<AdviceKey> {
  switch (move.type) {
    case 'play': {
      const { cards, target: whom, name } = move;
      if (whom === undefined) return name ? { key: 'advice.playFor', cards, name } : { key: 'advice.play', cards };
      return name ? { key: 'advice.playOnFor', cards, whom, name } : { key: 'advice.playOn', cards, whom };
    }
    case 'hide':
      return { key: 'advice.hide', place: depthOfHiding(move.positions) + 1 };
    case 'give':
      return { key: 'advice.give', cards: [move.card] };
    case 'dig':
      return { key: move.keep ? 'advice.keep' : 'advice.digOn' };
    case 'alter':
      return { key: 'advice.alter', cards: knownCards(move.order.map((from) => known.drawPile[from] ?? null)) };
    case 'defuse':
      if (move.revive !== undefined) return { key: 'advice.revive', whom: move.revive };
      return move.card ? { key: 'advice.play', cards: [move.card] } : { key: 'advice.defuse' };
    default:
      return { key: `advice.${move.type}` };
  }
}
