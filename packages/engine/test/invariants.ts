// What holds after every command of every match. Plain loops, since the soak runs these tens of millions of times.
import { IMPLODING, IMPLODING_UP, isKitten } from '@ninelives/events';
import { cardsInPlay } from '../src/editions/deal.ts';
import { kittensInPile } from '../src/state/kittens.ts';

export function insist(holds, game, what) {
  if (!holds) throw new Error(`After event ${game.seq}: ${what}`);
}

const placesOf = (game) => [
  game.drawPile,
  game.discard,
  game.putAway,
  game.toHide,
  game.laidOut.map(({ card }) => card),
  ...game.hands,
];

/** Every card of a match, wherever it lies and whichever face it shows. */
export const everyCardOf = (game) =>
  placesOf(game)
    .flat()
    .map((card) => (card === IMPLODING_UP ? IMPLODING : card));

export function noCardIsMadeOrLost({ before: { game: was }, after: { game } }) {
  const isSame = ['hands', 'drawPile', 'discard', 'toHide', 'laidOut'].every((place) => was[place] === game[place]);
  if (game.status === 'lobby' || isSame) return;
  const dealt = was.status === 'lobby' ? cardsInPlay(game.ruleset, game.seats.length) : everyCardOf(was);
  insist(`${everyCardOf(game).sort()}` === `${dealt.sort()}`, game, 'a card was made or lost');
}

/** Two seats with the Imploding Kitten start with one to spare. */
export function oneKittenFewerThanLivingSeats({ after: { game } }) {
  if (game.status === 'lobby') return;
  const living = game.seats.length - game.dead.length;
  const spare = game.ruleset.imploding && game.seats.length === 2 ? 1 : 0;
  const inPile = game.drawPile.filter(isKitten);
  insist(inPile.length + game.toHide.length === living - 1 + spare, game, 'kittens are not living seats − 1');
  insist(`${inPile.sort()}` === `${kittensInPile(game)}`, game, 'the kittens in the pile are not those made public');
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
