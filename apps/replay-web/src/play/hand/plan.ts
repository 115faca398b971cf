// What can be done with cards from the hand. Every answer comes from the engine's own checks.
import { checkMove, EFFECTS, effectOf, type Game, handOf, knownCards, legalMoves } from '@ninelives/engine';
import { CARDS, type Card, type Effect, type MoveOf, type RefusalCode } from '@ninelives/events';
import { pointedAtBy } from '../../table/suggestion.ts';

type Plan =
  /** One play for each possible target. If there are `names`, one of them must still be chosen. */
  { effect: Effect; plays: MoveOf<'play'>[]; names: Card[] | null; refused?: undefined } | { refused: RefusalCode };

export function planPlay(game: Game, seat: number, cards: Card[]): Plan {
  const bare: MoveOf<'play'> = { type: 'play', cards };
  const effect = effectOf(game, cards);
  if (typeof effect !== 'string') return { refused: (checkMove(game, seat, bare) ?? effect).code };

  const rule = EFFECTS[effect];
  const nameable = rule.names?.(game, cards);
  const names = nameable ? CARDS.filter((card) => nameable.includes(card)) : null;
  const sample = names ? { ...bare, name: names[0] } : bare;
  const tried = rule.target ? game.seats.map((_, target) => ({ ...sample, target })) : [sample];
  const plays = tried.filter((play) => checkMove(game, seat, play) === null);
  return plays.length > 0 ? { effect, plays, names } : { refused: checkMove(game, seat, sample)?.code ?? 'bad-target' };
}

/** Whether these cards are a combo, or on the way to five different ones. */
export function goTogether(game: Game, seat: number, cards: readonly Card[]): boolean {
  const isCombo = (set: readonly Card[]) => typeof effectOf(game, set) === 'string';
  const others = new Set(knownCards(handOf(game, seat)).filter((card) => !cards.includes(card)));
  return isCombo(cards) || (cards.length < 5 && isCombo([...cards, ...others].slice(0, 5)));
}

/** The kinds of card in the hand that some move could use right now. */
export function usableCards(game: Game, seat: number): Set<Card> {
  const used = legalMoves(game, seat).flatMap((move) =>
    // The one set of five that is listed stands for every such set.
    move.type === 'play' && move.cards.length === 5 ? knownCards(handOf(game, seat)) : pointedAtBy(game, move).cards,
  );
  return new Set(used);
}
