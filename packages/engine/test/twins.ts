// A twin is a match that differs from another in all that one viewer has not seen, its seed included.
// What the rules show to whom is stated here a second time, on purpose: `redact` is what is being tested.
import { commitmentOf, isFaceUp, isKitten } from '@ninelives/events';
import { pick, seedFromText, shuffled } from '../src/chance/random.ts';
import { hideAtRandom } from '../src/clock/timeouts.ts';

const less = (cards, taken) => taken.reduce((left, card) => left.toSpliced(left.indexOf(card), 1), cards);

export function withOtherSeed(state, random) {
  const seed = seedFromText(`${random.below(2 ** 30)}`);
  return { ...state, seed, commitment: commitmentOf(seed) };
}

/**
 * Deals again every card of `whole` that is null in `known`; a kitten in the pile stays in the pile.
 * `about` is `{seat, cards}`: cards that a seat is about to use, and so must hold in both matches.
 */
export function dealAgain(whole, known, viewer, random, about = {}) {
  const kept = known.hands.map((slots, seat) => {
    const seen = slots.filter(Boolean);
    const needed = seat === about.seat ? [...about.cards] : [];
    for (const card of seen) if (needed.includes(card)) needed.splice(needed.indexOf(card), 1);
    return [...seen, ...needed];
  });
  const inHands = whole.hands.flatMap((hand, seat) => less(hand, kept[seat]));
  const inPile = whole.drawPile.filter((_, depth) => known.drawPile[depth] === null);
  const loose = shuffled([...inHands, ...inPile.filter((card) => !isKitten(card)), ...(whole.putAway ?? [])], random);

  const hands = whole.hands.map((hand, seat) =>
    seat === viewer ? hand : shuffled([...kept[seat], ...loose.splice(0, hand.length - kept[seat].length)], random),
  );
  const putAway = whole.putAway && { putAway: loose.splice(0, whole.putAway.length) };
  const rest = shuffled([...loose, ...inPile.filter(isKitten)], random);
  return { ...whole, ...putAway, hands, drawPile: known.drawPile.map((card) => card ?? rest.pop()) };
}

/** The cards that a seat must hold to make a move. */
export function cardsNeededFor(game, move) {
  if (move?.type === 'give') return [move.card];
  if (move?.type === 'defuse') return [move.card ?? game.ruleset.saver];
  return move?.type === 'nope' ? ['nope'] : (move?.cards ?? []);
}

/** The same command as far as the viewer can tell: the choices that are secret from it are made afresh. */
export function withOtherSecrets(twin, command, viewer, random) {
  if (command.type !== 'move' || command.seat === viewer) return command;
  const { pending, watchers, kittens, drawPile, hands } = twin;
  const receiver = pending?.effect === 'favor' ? pending.seat : (pending?.target ?? undefined);
  const afresh = {
    give: () => receiver !== viewer && { type: 'give', card: pick(hands[command.seat], random) },
    hide: () => !watchers.includes(viewer) && hideAtRandom(kittens, drawPile.length, random),
    alter: () => ({ type: 'alter', order: shuffled(command.move.order, random) }),
    dig: () => ({ type: 'dig', keep: random.below(2) === 0 }),
  };
  return { ...command, id: 'other', move: afresh[command.move.type]?.() || command.move };
}

/** What the rules show this viewer of the hidden cards. Where that differs, the two matches may look different. */
export function rightlyShown(events, viewer) {
  const shown = events.map(({ type, seat, target, card, cards, discarded, top }) => {
    if (type === 'asked') return isFaceUp(top) ? top : null;
    if (type === 'drew') return seat === viewer || isKitten(card) ? card : null;
    if (type === 'foresaw' || type === 'dug') return seat === viewer ? (cards ?? card) : null;
    if (type === 'stole') return seat === viewer || target === viewer ? card : null;
    if (type === 'took') return card;
    return type === 'exploded' ? discarded?.toSorted() : null;
  });
  return JSON.stringify(shown.flatMap((cards, index) => (cards ? [[events[index].type, cards]] : [])));
}
