// Rulesets drawn at random from all that a host may choose, with a table size that each can be dealt at.
import { DECK_CARDS, EDITION_IDS, MAX_HAND_SIZE } from '@ninelives/events';
import { pick } from '../src/chance/random.ts';
import { tableSizesOf } from '../src/editions/problems.ts';

const FLAGS = ['attacksStack', 'fiveDifferent', 'deadPlay', 'catCombosOnly', 'shortDeck'];

/** A thin deck, in which the pile is soon short; or a few of each of some cards, and now and then a great many of one. */
function randomDeck(random) {
  if (random.below(3) === 0) return Object.fromEntries(DECK_CARDS.map((card) => [card, random.below(2)]));
  const chosen = DECK_CARDS.filter(() => random.below(2) === 0);
  return Object.fromEntries(chosen.map((card) => [card, random.below(random.below(60) === 0 ? 100 : 4)]));
}

function randomHouseRules(random) {
  const sometimes = (rule, value) => (random.below(3) === 0 ? { [rule]: value() } : {});
  return Object.assign(
    {},
    ...FLAGS.map((flag) => sometimes(flag, () => random.below(2) === 0)),
    sometimes('handSize', () => 1 + random.below(MAX_HAND_SIZE)),
    sometimes('spareSavers', () => random.below(random.below(10) === 0 ? 21 : 4)),
    sometimes('deck', () => randomDeck(random)),
  );
}

/** Gives `{edition, packs, houseRules, seats}`. */
export function randomRules(random) {
  for (;;) {
    const choice = {
      edition: pick(EDITION_IDS, random),
      packs: random.below(3) > 0 ? ['imploding'] : [],
      houseRules: random.below(8) > 0 ? randomHouseRules(random) : {},
    };
    const sizes = tableSizesOf(choice);
    if (sizes.length > 0) return { ...choice, seats: pick(sizes, random) };
  }
}
