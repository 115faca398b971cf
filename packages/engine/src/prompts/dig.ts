import { isKitten } from '@ninelives/events';
import { type PromptRule, theActor } from './prompt.ts';

export const dig: PromptRule = {
  asks: theActor,
  answers: {
    dig: {
      facts(game, seat, { keep }) {
        const depth = keep ? 0 : 1;
        return [{ type: 'drew', seat, card: game.drawPile[depth] ?? undefined, depth }];
      },
    },
  },
  candidates: () => [true, false].map((keep) => ({ type: 'dig', keep })),
  onTimeout: (game) => ({ type: 'dig', keep: !isKitten(game.drawPile[0]) }),
};
