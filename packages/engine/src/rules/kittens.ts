import { type Fact, KITTEN, type MoveOf, type Refusal, refusal } from '@ninelives/events';
import type { Game } from '../state/game.ts';
import { editionOf, handOf, isAlive, knownCards } from '../state/seats.ts';
import { checkHeld } from './plays.ts';

export function checkDefuse(game: Game, seat: number, { card, revive }: MoveOf<'defuse'>): Refusal | null {
  const { saver, revival } = editionOf(game);
  const unheld = checkHeld(game, seat, [card ?? saver]);
  if (unheld) return unheld;
  if (card === 'clone' && game.discard.at(-1) !== saver) {
    return refusal('nothing-to-clone', 'A Clone saves you only while a Zombie Kitten is the top discard.');
  }
  if (!revival || game.dead.length === 0) {
    return revive === undefined ? null : refusal('unused-field', 'Nobody can be revived.');
  }
  return revive !== undefined && !isAlive(game, revive) ? null : refusal('bad-revival');
}

export function defuse(game: Game, seat: number, { card, revive }: MoveOf<'defuse'>): Fact[] {
  const defused: Fact = { type: 'defused', seat, card: card ?? editionOf(game).saver };
  return revive === undefined ? [defused] : [defused, { type: 'revived', seat: revive, reviver: seat }];
}

export function explode(game: Game, seat: number): Fact[] {
  if (editionOf(game).deadKeepHands) return [{ type: 'exploded', seat }];
  // Sorted, since the order of a hand tells when each card came into it.
  return [{ type: 'exploded', seat, discarded: [...knownCards(handOf(game, seat)).sort(), KITTEN] }];
}

export function checkHide(game: Game, _seat: number, { positions }: MoveOf<'hide'>): Refusal | null {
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
