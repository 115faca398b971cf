// What holds after every command of every match. Plain loops, since the soak runs these tens of millions of times.
import { KITTEN } from '@ninelives/events';
import { editionOf } from '../src/state/seats.ts';

function insist(holds, game, what) {
  if (!holds) throw new Error(`After event ${game.seq}: ${what}`);
}

const kittensIn = (cards) => cards.reduce((count, card) => count + Number(card === KITTEN), 0);

/** Adds `sign` to the tally for each card, wherever it lies. */
function tally(counts, game, sign) {
  for (const cards of [game.drawPile, game.discard, ...game.hands]) {
    for (const card of cards) counts.set(card, (counts.get(card) ?? 0) + sign);
  }
  const faceUp = game.kittens + (editionOf(game).deadKeepHands ? game.dead.length : 0);
  return counts.set(KITTEN, (counts.get(KITTEN) ?? 0) + sign * faceUp);
}

export function noCardIsMadeOrLost({ before: { game: was }, after: { game } }) {
  if (was.status === 'lobby' || (was.hands === game.hands && was.drawPile === game.drawPile && sameRest(was, game)))
    return;
  for (const [card, change] of tally(tally(new Map(), was, -1), game, 1)) {
    insist(change === 0, game, `the number of ${card} changed by ${change}`);
  }
}

const sameRest = (was, game) => was.discard === game.discard && was.dead === game.dead && was.kittens === game.kittens;

export function oneKittenFewerThanLivingSeats({ after: { game } }) {
  if (game.status === 'lobby') return;
  const living = game.seats.length - game.dead.length;
  insist(kittensIn(game.drawPile) + game.kittens === living - 1, game, 'kittens are not living seats − 1');
}

export function someoneIsAskedUntilOneSurvives({ after: { game } }) {
  if (game.status === 'lobby') return;
  const survivors = [...game.seats.keys()].filter((seat) => !game.dead.includes(seat));
  if (survivors.length === 1)
    return insist(game.winner === survivors[0] && !game.prompt, game, 'the survivor has not won');
  insist(game.winner === null && game.prompt?.seats.length > 0, game, 'nobody is asked');
  insist(survivors.includes(game.turn) && game.owed >= 1, game, 'no living seat owes a turn');
}

function isPartOf(slots, hand) {
  const left = [...hand];
  return slots.every((card) => card === null || (left.includes(card) && left.splice(left.indexOf(card), 1)));
}

export function whatIsKnownIsTrue({ before, after }) {
  const { game } = after;
  [after.spectator, ...after.seats].forEach((known, index) => {
    const viewer = index - 1;
    const pileIsTrue =
      known.drawPile.length === game.drawPile.length &&
      known.drawPile.every((card, depth) => card === null || card === game.drawPile[depth]);
    insist(pileIsTrue, game, 'a viewer is wrong about the pile');
    const knew = viewer < 0 ? before.spectator : before.seats[viewer];
    if (known.hands === knew?.hands && game.hands === before.game.hands) return;
    known.hands.forEach((slots, seat) => {
      const hand = game.hands[seat];
      insist(slots.length === hand.length && isPartOf(slots, hand), game, 'a viewer is wrong about a hand');
      insist(seat !== viewer || !slots.includes(null), game, 'a seat does not know its own hand');
    });
  });
}

export const INVARIANTS = [
  noCardIsMadeOrLost,
  oneKittenFewerThanLivingSeats,
  someoneIsAskedUntilOneSurvives,
  whatIsKnownIsTrue,
];
