// What the evaluator is told of a seat. Cards count by what they are good for, so a new card needs no training.
import { CARDS, type Card, isAction, isCat, isKitten, isSaver } from '@ninelives/events';
import { livingAfter } from '../../bots/situation.ts';
import { endsAllTurns } from '../../bots/turn.ts';
import { hasTag } from '../../cards/index.ts';
import type { Game } from '../../state/game.ts';
import { isAlive } from '../../state/seats.ts';

const USES = [
  'saver',
  'attack',
  'escape',
  'dodge',
  'nope',
  'peek',
  'reorder',
  'shuffle',
  'steal',
  'clone',
  'cat',
  'other',
] as const;
type Use = (typeof USES)[number];

function useOf(card: Card): Use {
  if (isSaver(card)) return 'saver';
  if (isCat(card)) return 'cat';
  if (card === 'nope' || card === 'clone') return card;
  const tag = (['attack', 'dodge', 'reorder', 'peek', 'shuffle', 'steal'] as const).find((one) => hasTag(card, one));
  return tag === 'dodge' && isAction(card) && endsAllTurns(card) ? 'escape' : (tag ?? 'other');
}

const SLOT_OF = /* @__PURE__ */ new Map(CARDS.map((card) => [card, USES.indexOf(useOf(card))]));
const CAT = USES.indexOf('cat');

export const FEATURES = 34;

/** A seat can win if it is alive, or may be revived. */
export const contendersOf = (game: Game): number[] =>
  [...game.seats.keys()].filter((seat) => game.ruleset.revival || isAlive(game, seat));

function describeHand(game: Game, seat: number, row: Float32Array): void {
  const hand = game.hands[seat] ?? [];
  let pairs = 0;
  hand.forEach((card, index) => {
    const use = (card && SLOT_OF.get(card)) ?? 0;
    row[use] = (row[use] ?? 0) + 0.5;
    if (use === CAT && (card === 'feral-cat' || hand.indexOf(card) < index)) pairs++;
  });
  const savers = 2 * (row[0] ?? 0);
  row.set([Number(savers >= 1), Number(savers >= 2), Math.min(pairs, 2) / 2, Math.sqrt(hand.length) / 2], USES.length);
}

/** One row of `FEATURES` numbers for each of `seats`, in a whole state at the start of a turn. */
export function featuresOf(game: Game, seats: readonly number[]): Float32Array {
  const { drawPile, ruleset, turn, owed } = game;
  const rows = new Float32Array(seats.length * FEATURES);
  const rowOf = (index: number) => rows.subarray(index * FEATURES, (index + 1) * FEATURES);
  const order = [turn, ...livingAfter(game, turn)];
  let [kittens, spares, savers, cards] = [0, 0, 0, 0];
  for (const card of drawPile) {
    if (isKitten(card)) kittens++;
    else if (isSaver(card)) spares++;
  }
  seats.forEach((seat, index) => {
    describeHand(game, seat, rowOf(index));
    if (!isAlive(game, seat)) return;
    savers += rows[index * FEATURES] ?? 0;
    cards += game.hands[seat]?.length ?? 0;
  });

  const rivals = Math.max(order.length - 1, 1);
  const canBuyBack = ruleset.fiveDifferent && game.discard.includes(ruleset.saver);
  seats.forEach((seat, index) => {
    const place = order.indexOf(seat);
    const alive = Number(place >= 0);
    const ofSeat = [
      alive,
      Number(place === 0),
      Number(place === 1),
      Math.max(place, 0) / rivals,
      place === 0 ? Math.min(owed - 1, 5) / 2 : 0,
    ];
    const ofRivals = [
      (savers - alive * (rows[index * FEATURES] ?? 0)) / rivals,
      (cards - alive * (game.hands[seat]?.length ?? 0)) / rivals / 8,
    ];
    const ofPile = [
      kittens / drawPile.length,
      Math.sqrt(drawPile.length / order.length) / 2,
      spares / order.length,
      1 / rivals,
      Math.min(owed - 1, 5) / 2,
    ];
    const ofRules = [
      ruleset.revival,
      ruleset.deadMayAct,
      ruleset.attacksStack,
      canBuyBack,
      ruleset.imploding,
      game.faceUp.length > 0,
    ];
    rows.set([...ofSeat, ...ofRivals, ...ofPile, ...ofRules.map(Number)], index * FEATURES + USES.length + 4);
  });
  return rows;
}
