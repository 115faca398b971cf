import { refusal } from '@ninelives/events';
import { orderings } from '../chance/random.ts';
import { pendingStep } from '../rules/actions.ts';
import type { Game } from '../state/game.ts';
import type { PromptRule } from './prompt.ts';

/** The places of the cards that the actor has just looked at, in the order in which they lie. */
const placesSeen = (game: Game) => [...game.drawPile.slice(0, pendingStep(game, 'look')?.count ?? 0).keys()];

export const alter: PromptRule = {
  asks: ({ pending }) => (pending ? [pending.seat] : []),
  answers: {
    alter: {
      check(game, _seat, { order }) {
        const places = placesSeen(game);
        const isOrdering = order.length === places.length && places.every((place) => order.includes(place));
        return isOrdering ? null : refusal('bad-order', `The order must hold each of ${places.join(', ')} once.`);
      },
      facts: (_game, seat, { order }) => [{ type: 'altered', seat, count: order.length, order }],
    },
  },
  candidates: (game) => orderings(placesSeen(game)).map((order) => ({ type: 'alter', order })),
  onTimeout: (game) => ({ type: 'alter', order: placesSeen(game) }),
};
