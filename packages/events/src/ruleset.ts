import * as z from 'zod';
import { cardSchema } from './cards.ts';
import { editionIdSchema, MAX_SEATS, tableSizeSchema } from './table.ts';

/** The most cards in a deck, not counting the kittens and savers. */
export const MAX_DECK_SIZE = 200;
export const MAX_HAND_SIZE = 10;
export const MAX_SPARE_SAVERS = 20;
/** The most cards in a match: a deck, the spare savers, and at most a saver and a kitten for each seat. */
export const MAX_CARDS = MAX_DECK_SIZE + MAX_SPARE_SAVERS + 2 * MAX_SEATS;

const between = (least: number, most: number) => {
  const error = `must be a whole number from ${least} to ${most}`;
  return z.int({ error }).min(least, error).max(most, error);
};

export const deckSchema = z.partialRecord(cardSchema, between(0, MAX_DECK_SIZE));
export type Deck = z.infer<typeof deckSchema>;

export const PACK_IDS = ['imploding'] as const;
export const packIdSchema = z.enum(PACK_IDS);
export type PackId = z.infer<typeof packIdSchema>;
export const packsSchema = z.array(packIdSchema).max(PACK_IDS.length, 'must not name a pack twice');

export const saverSchema = z.enum(['defuse', 'zombie-kitten']);
const handSizeSchema = between(1, MAX_HAND_SIZE).describe('Dealt cards besides the saver.');
const sparesSchema = between(0, MAX_SPARE_SAVERS);

export const houseRulesSchema = z
  .strictObject({
    attacksStack: z.boolean(),
    fiveDifferent: z.boolean(),
    deadPlay: z.boolean().describe('The dead may play Nope, Clairvoyance and Now cards.'),
    catCombosOnly: z.boolean().describe('Pairs and triples only of cats.'),
    handSize: handSizeSchema,
    spareSavers: sparesSchema.describe('How many savers go into the deck.'),
    shortDeck: z.boolean().describe('A third of the pile is put away unseen, before the kittens go in.'),
    deck: deckSchema.describe("Counts in place of the edition's, for any card but the kittens and savers."),
  })
  .partial();
export type HouseRules = z.infer<typeof houseRulesSchema>;

/** What a host chooses. */
export const rulesChoiceSchema = z.strictObject({
  edition: editionIdSchema,
  packs: packsSchema.optional(),
  houseRules: houseRulesSchema.optional(),
});
export type RulesChoice = z.infer<typeof rulesChoiceSchema>;

/** What a choice comes to: all that the deal and the rules ever ask. */
export const rulesetSchema = z.strictObject({
  packs: packsSchema,
  houseRules: houseRulesSchema.describe('As chosen, less those that say what the edition says already.'),
  maxSeats: tableSizeSchema,
  deck: deckSchema.describe('Every card in the box, which are those that a triple may name.'),
  sets: z
    .array(z.strictObject({ upTo: tableSizeSchema, cards: deckSchema }))
    .max(MAX_SEATS)
    .describe('All cards but the kittens and savers. A table uses the first set that is for at least its seats.'),
  spareSavers: z.array(sparesSchema).max(MAX_SEATS).describe('For two seats, three seats and so on.'),
  saver: saverSchema,
  handSize: handSizeSchema,
  sparesBeforeDeal: z.boolean(),
  shortDeck: z.boolean(),
  imploding: z.boolean().describe('Whether one of the kittens is the Imploding Kitten.'),
  attacksStack: z.boolean(),
  fiveDifferent: z.boolean(),
  catCombosOnly: z.boolean(),
  deadKeepHands: z.boolean(),
  deadMayAct: z.boolean(),
  revival: z.boolean(),
});
export type Ruleset = z.infer<typeof rulesetSchema>;
