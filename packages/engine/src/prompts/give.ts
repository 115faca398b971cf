import { pick } from '../chance/random.ts';
import { givers, pendingStep } from '../rules/actions.ts';
import { checkHeld } from '../rules/plays.ts';
import type { Game } from '../state/game.ts';
import { handOf, knownCards } from '../state/seats.ts';
import type { PromptRule } from './prompt.ts';

/** The seat that gets the cards of the action under way, or null if they go under the draw pile. */
export function receiverOf(game: Pick<Game, 'pending'>): number | null {
  const to = pendingStep(game, 'collect')?.to ?? 'pile';
  return { actor: game.pending?.seat, target: game.pending?.target, pile: null }[to] ?? null;
}

export const give: PromptRule = {
  asks: givers,
  answers: {
    give: {
      check: (game, seat, { card }) => checkHeld(game, seat, [card]),
      facts(game, seat, { card }) {
        const target = receiverOf(game);
        return [target === null ? { type: 'buried', seat, card } : { type: 'gave', seat, target, card }];
      },
    },
  },
  candidates: (_game, hand) => [...new Set(hand)].map((card) => ({ type: 'give', card })),
  onTimeout: (game, seat, random) => ({ type: 'give', card: pick(knownCards(handOf(game, seat)).sort(), random) }),
};
