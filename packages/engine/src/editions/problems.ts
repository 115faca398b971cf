import {
  CARDS,
  type Card,
  DECK_CARDS,
  isKitten,
  MAX_DECK_SIZE,
  MAX_SEATS,
  type RulesChoice,
  type Ruleset,
} from '@ninelives/events';
import { cardsToDealFrom } from './deal.ts';
import { PACKS } from './packs.ts';
import { resolveRuleset, seatsUpTo, sizeOf } from './ruleset.ts';

/** Why a match cannot be played. `message` is an English sentence that says what to change. */
export type RulesetProblem = { message: string } & (
  | { code: 'pack-needs-edition' }
  | { code: 'fixed-card'; card: Card }
  | { code: 'too-many-cards'; count: number; most: number }
  | { code: 'too-many-seats'; most: number }
  | { code: 'too-few-cards'; needed: number; available: number }
);

function packProblem({ edition, packs = [], houseRules }: RulesChoice): RulesetProblem | null {
  const misfit = packs.map((id) => PACKS[id]).find(({ editions }) => !editions.includes(edition));
  if (!misfit || houseRules?.deck) return null;
  const message = `The ${misfit.id} pack goes with ${misfit.editions.join(' or ')}, not with ${edition}. Choose one of those, leave the pack out, or mix a deck of your own with the house rule "deck".`;
  return { code: 'pack-needs-edition', message };
}

/** With any other number of kittens the pile could run out, or a match could go on with nobody to win it. */
function fixedCardProblem({ houseRules }: RulesChoice): RulesetProblem | null {
  const card = CARDS.find((name) => houseRules?.deck?.[name] !== undefined && !DECK_CARDS.includes(name));
  if (!card) return null;
  const advice = isKitten(card)
    ? 'The kittens follow from the number of seats, so that every match ends'
    : 'Each seat gets the saver of the edition, and "spareSavers" says how many more there are';
  return { code: 'fixed-card', card, message: `Take "${card}" out of the deck. ${advice}.` };
}

function deckSizeProblem({ sets }: Ruleset): RulesetProblem | null {
  const count = Math.max(...sets.map(({ cards }) => sizeOf(cards)));
  if (count <= MAX_DECK_SIZE) return null;
  const message = `The deck has ${count} cards, with those of the edition that it gives no count for, and may have ${MAX_DECK_SIZE}. Take ${count - MAX_DECK_SIZE} out.`;
  return { code: 'too-many-cards', count, most: MAX_DECK_SIZE, message };
}

/** Why a table of this size cannot be dealt, or null. A lobby that starts early must ask again. */
export function dealProblem(ruleset: Ruleset, seats: number): RulesetProblem | null {
  const { maxSeats: most, handSize } = ruleset;
  if (seats > most) {
    const ways = most < MAX_SEATS ? 'Choose fewer seats, the party edition, or a deck of your own' : 'Choose fewer';
    return { code: 'too-many-seats', most, message: `These rules seat at most ${most}, not ${seats}. ${ways}.` };
  }
  const needed = seats * handSize;
  const available = cardsToDealFrom(ruleset, seats).length;
  if (needed <= available) return null;
  const message = `${seats} hands of ${handSize} take ${needed} cards, and the deck for ${seats} seats has ${available} to deal. Add ${needed - available} to the deck, deal smaller hands, or change the number of seats.`;
  return { code: 'too-few-cards', needed, available, message };
}

/** The one check of a ruleset: the first reason why it cannot be played at a table of this size, or null. */
export function rulesetProblem(choice: RulesChoice, seats: number): RulesetProblem | null {
  const ruleset = resolveRuleset(choice);
  return choiceProblem(choice, ruleset) ?? dealProblem(ruleset, seats);
}

/** What is wrong at any table size. */
export const choiceProblem = (choice: RulesChoice, ruleset = resolveRuleset(choice)): RulesetProblem | null =>
  packProblem(choice) ?? fixedCardProblem(choice) ?? deckSizeProblem(ruleset);

/** The table sizes at which a choice can be played. Paw sets can leave gaps among them. */
export function tableSizesOf(choice: RulesChoice): number[] {
  const ruleset = resolveRuleset(choice);
  return choiceProblem(choice, ruleset) ? [] : seatsUpTo(MAX_SEATS).filter((seats) => !dealProblem(ruleset, seats));
}
