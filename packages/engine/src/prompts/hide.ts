import { type MoveOf, type Refusal, refusal } from '@ninelives/events';
import type { Random } from '../chance/random.ts';
import type { Game } from '../state/game.ts';
import { type PromptRule, theActor } from './prompt.ts';

export const hideAtRandom = (kittens: number, pileSize: number, random: Random): MoveOf<'hide'> => ({
  type: 'hide',
  positions: Array.from({ length: kittens }, (_, placed) => random.below(pileSize + placed + 1)),
});

function check(game: Game, _seat: number, { positions }: MoveOf<'hide'>): Refusal | null {
  if (positions.length !== game.kittens) {
    return refusal(
      'bad-position',
      game.kittens === 1 ? 'Give one position.' : 'Give a position for each of two kittens.',
    );
  }
  const fits = (position: number, placed: number) =>
    Number.isInteger(position) && position >= 0 && position <= game.drawPile.length + placed;
  return positions.every(fits) ? null : refusal('bad-position', 'The pile is not that deep.');
}

export const hide: PromptRule = {
  asks: theActor,
  answers: {
    hide: {
      check,
      facts: (game, seat, { positions }) => [{ type: 'hid', seat, watchers: [...game.watchers], positions }],
    },
  },
  candidates: (game) => [{ type: 'hide', positions: game.toHide.map(() => 0) }],
  onTimeout: (game, _seat, random) => hideAtRandom(game.kittens, game.drawPile.length, random),
};
