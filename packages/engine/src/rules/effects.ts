import { type Card, type Effect, type Fact, type Pending, type Refusal, refusal } from '@ninelives/events';
import { pick, shuffled } from '../chance/random.ts';
import { chanceStream } from '../chance/streams.ts';
import type { Game } from '../state/game.ts';
import { editionOf, handOf, holds, holdsAny, isAlive, knownCards, seatsWhere } from '../state/seats.ts';
import { attack, endOneTurn, passTurn } from './turns.ts';

export interface EffectRule {
  /** A Now card may also be played out of turn. */
  now?: true;
  /** An opponent is another living seat that holds a card. */
  target?: 'opponent' | 'dead';
  /** For an effect that names a card: the cards that it may name. */
  names?: (game: Game, cards: readonly Card[]) => readonly Card[];
  needs?: (game: Game) => Refusal | null;
  /** Whether a seat, if it holds a card, gives one up before the effect resolves. */
  takesFrom?: (game: Game, action: Pending, seat: number) => boolean;
  resolve?: (game: Game, action: Pending) => Fact[];
}

const needsDeadSeat = (game: Game) => (game.dead.length > 0 ? null : refusal('needs-dead-seat'));

const shuffle = (game: Game): Fact[] => [
  { type: 'shuffled', drawPile: shuffled(knownCards(game.drawPile), chanceStream(game)) },
];

const topCards = (game: Game, count: number) => knownCards(game.drawPile.slice(0, count));

/** What each card and combo does once its Nope window has closed. */
export const EFFECTS: Readonly<Record<Effect, EffectRule>> = {
  skip: { resolve: endOneTurn },
  'super-skip': { resolve: passTurn },
  attack: { resolve: (game) => attack(game, 2) },
  'attack-of-the-dead': { needs: needsDeadSeat, resolve: (game) => attack(game, 3 * game.dead.length) },
  'see-the-future': { resolve: (game, { seat }) => [{ type: 'foresaw', seat, cards: topCards(game, 3) }] },
  shuffle: { resolve: shuffle },
  'shuffle-now': { now: true, resolve: shuffle },
  favor: { target: 'opponent', takesFrom: (_game, { target }, seat) => seat === target },
  'dig-deeper': {
    needs: (game) => (game.drawPile.length >= 2 ? null : refusal('pile-too-small')),
    resolve: (game, { seat }) => [{ type: 'dug', seat, card: topCards(game, 1)[0] }],
  },
  'feed-the-dead': {
    now: true,
    target: 'dead',
    needs: needsDeadSeat,
    takesFrom: (game, action, seat) => isAlive(game, seat) && seat !== action.seat,
  },
  'grave-robber': { needs: needsDeadSeat, takesFrom: (game, _action, seat) => !isAlive(game, seat), resolve: shuffle },
  clairvoyance: { resolve: (_game, { seat }) => [{ type: 'watched', seat }] },
  pair: {
    target: 'opponent',
    resolve(game, { seat, target }) {
      if (target === null || !holdsAny(game, target)) return [{ type: 'missed', seat }];
      // Sorted, so that the outcome does not depend on an order that no rule promises.
      return [{ type: 'stole', seat, target, card: pick(knownCards(handOf(game, target)).sort(), chanceStream(game)) }];
    },
  },
  triple: {
    target: 'opponent',
    names: (game) => Object.keys(editionOf(game).deck) as Card[],
    resolve: (game, { seat, target, name }) =>
      target !== null && name !== null && holds(game, target, name)
        ? [{ type: 'took', seat, target, card: name }]
        : [{ type: 'missed', seat }],
  },
  five: {
    names: (game, cards) => [...game.discard, ...cards],
    resolve: (_game, { seat, name }) => (name === null ? [] : [{ type: 'retrieved', seat, card: name }]),
  },
};

/** The seats that must give a card for the action under way. */
export function givers(game: Game): number[] {
  const action = game.pending;
  const takesFrom = action && EFFECTS[action.effect].takesFrom;
  return takesFrom ? seatsWhere(game, (seat) => takesFrom(game, action, seat) && holdsAny(game, seat)) : [];
}

export const resolveAction = (game: Game): Fact[] =>
  (game.pending && EFFECTS[game.pending.effect].resolve?.(game, game.pending)) ?? [];
