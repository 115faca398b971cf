// Moves that someone might try, legal or not, listed with no help from the rules.
import { pick, shuffled } from '../src/chance/random.ts';

const SEATS = [undefined, ...Array(11).keys()];

const withField = (move, field, values) =>
  values.map((value) => (value === undefined ? move : { ...move, [field]: value }));

/** Each card alone, and every pair and triple of the hand in every order, but for three titles with no Feral among them. */
function cardSets(hand, everyCard, random) {
  const kinds = [...new Set(hand)];
  const pairs = kinds.flatMap((one) => kinds.map((other) => [one, other]));
  const triples = pairs
    .flatMap((pair) => kinds.map((third) => [...pair, third]))
    .filter((cards) => new Set(cards).size < 3 || cards.includes('feral-cat'));
  const handfuls = [3, 4, 5].map((size) => shuffled(hand, random).slice(0, size)).filter((cards) => cards.length > 0);
  return [...everyCard.map((card) => [card]), ...pairs, ...triples, ...handfuls];
}

export function conceivableMoves(game, seat, random) {
  const everyCard = Object.keys(game.ruleset.deck);
  const depth = () => random.below(game.drawPile.length + 3);
  const plays = cardSets(game.hands[seat], everyCard, random)
    .flatMap((cards) => withField({ type: 'play', cards }, 'name', [undefined, pick(everyCard, random)]))
    .flatMap((play) => withField(play, 'target', SEATS.slice(0, game.seats.length + 2)));
  const answers = [
    ...['draw', 'nope', 'pass', 'explode'].map((type) => ({ type })),
    ...withField({ type: 'defuse' }, 'card', [undefined, 'clone']).flatMap((save) => withField(save, 'revive', SEATS)),
    ...withField({ type: 'hide' }, 'positions', [[depth()], [depth(), depth()]]),
    ...withField({ type: 'give' }, 'card', everyCard),
    ...withField({ type: 'dig' }, 'keep', [true, false]),
    ...withField(
      { type: 'alter' },
      'order',
      [1, 2, 3, 3].map((size) => shuffled([...Array(size).keys()], random)),
    ),
    { type: 'alter', order: [0, 1, 2].map(() => random.below(4)) },
  ];
  return { plays, answers };
}
