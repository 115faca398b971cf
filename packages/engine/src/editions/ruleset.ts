// An edition, its packs and its house rules come to one value, and the rules never ask where a part of it came from.
import {
  CARDS,
  type Card,
  DECK_CARDS,
  type Deck,
  EDITION_IDS,
  type Edition,
  type EditionId,
  type HouseRules,
  IMPLODING,
  KITTEN,
  MAX_SEATS,
  MIN_SEATS,
  PACK_IDS,
  type RulesChoice,
  type Ruleset,
} from '@ninelives/events';
import { EDITIONS } from './editions.ts';
import { PACKS } from './packs.ts';

const USUAL_HAND_SIZE = 7;

export const seatsUpTo = (most: number): number[] =>
  Array.from({ length: most - MIN_SEATS + 1 }, (_, index) => MIN_SEATS + index);

export const sizeOf = (deck: Deck): number => Object.values(deck).reduce((sum, count) => sum + count, 0);

const deckOf = (cards: readonly Card[], countOf: (card: Card) => number): Deck =>
  Object.fromEntries(cards.map((card) => [card, countOf(card)]).filter(([, count]) => count !== 0));

/** How many of a card an edition sets out for a table of this size. */
function countSetOut({ deck, pawCards, pawSeats }: Edition, seats: number, card: Card): number {
  const inBox = deck[card] ?? 0;
  if (!pawCards || !pawSeats || seats > pawSeats.plain) return inBox;
  const paws = pawCards[card] ?? 0;
  return seats <= pawSeats.paw ? paws : inBox - paws;
}

function usualSpares(edition: Edition, seats: number): number {
  const left = Math.max(0, countSetOut(edition, seats, edition.saver) - seats);
  return Math.min(left, edition.maxSpareSavers[seats] ?? left);
}

const usualRules = ({ attacksStack, fiveDifferent, deadMayAct }: Edition) => ({
  attacksStack,
  fiveDifferent,
  deadPlay: deadMayAct,
  catCombosOnly: false,
  handSize: USUAL_HAND_SIZE,
  shortDeck: false,
});

/** A rule that says what the edition says already is no house rule, and costs a match neither its format nor its rating. */
function realChanges(edition: Edition, chosen: HouseRules): HouseRules {
  const usual: Record<string, unknown> = usualRules(edition);
  return Object.fromEntries(Object.entries(chosen).filter(([key, rule]) => rule !== undefined && rule !== usual[key]));
}

function resolve(choice: RulesChoice): Ruleset {
  const edition = EDITIONS[choice.edition];
  const packs = PACK_IDS.filter((id) => choice.packs?.includes(id)).map((id) => PACKS[id]);
  const houseRules = realChanges(edition, choice.houseRules ?? {});
  const { deadPlay, deck: ownDeck, spareSavers: ownSpares, ...flags } = { ...usualRules(edition), ...houseRules };
  const { saver, sparesBeforeDeal, deadKeepHands, revival, pawSeats } = edition;

  const seatsInBoxes = packs.reduce((seats, pack) => seats + pack.extraSeats, edition.maxSeats);
  const maxSeats = ownDeck ? MAX_SEATS : Math.min(seatsInBoxes, MAX_SEATS);
  const inPacks = (card: Card) => packs.reduce((sum, pack) => sum + (pack.deck[card] ?? 0), 0);
  const cardsFor = (seats: number) =>
    deckOf(DECK_CARDS, (card) => ownDeck?.[card] ?? countSetOut(edition, seats, card) + inPacks(card));
  const setSizes = pawSeats ? [pawSeats.paw, pawSeats.plain, maxSeats] : [maxSeats];
  const spareSavers = seatsUpTo(maxSeats).map((seats) => ownSpares ?? usualSpares(edition, seats));

  const box: Deck = {
    ...cardsFor(maxSeats),
    [KITTEN]: Math.max(edition.deck[KITTEN] ?? 0, maxSeats - 1 - inPacks(IMPLODING)),
    [IMPLODING]: inPacks(IMPLODING),
    [saver]: Math.max(edition.deck[saver] ?? 0, ...spareSavers.map((spares, index) => MIN_SEATS + index + spares)),
  };

  return {
    packs: packs.map(({ id }) => id),
    houseRules,
    maxSeats,
    deck: deckOf(CARDS, (card) => box[card] ?? 0),
    sets: setSizes.map((upTo) => ({ upTo, cards: cardsFor(upTo) })),
    spareSavers,
    saver,
    sparesBeforeDeal,
    imploding: inPacks(IMPLODING) > 0,
    ...flags,
    deadKeepHands,
    deadMayAct: deadPlay,
    revival,
  };
}

/** Each edition as it comes. */
export const RULESETS = Object.fromEntries(EDITION_IDS.map((edition) => [edition, resolve({ edition })])) as Readonly<
  Record<EditionId, Ruleset>
>;

/** Every choice resolves. Whether the result can be played is for `rulesetProblem` to say. */
export const resolveRuleset = (choice: RulesChoice): Ruleset =>
  choice.packs || choice.houseRules ? resolve(choice) : RULESETS[choice.edition];

/** A game, a view or a `created` event. */
interface Ruled {
  readonly edition: EditionId;
  readonly ruleset?: Ruleset;
}

export const rulesetOf = ({ edition, ruleset }: Ruled): Ruleset => ruleset ?? RULESETS[edition];

export const hasHouseRules = ({ houseRules }: Pick<RulesChoice, 'houseRules'>): boolean =>
  Object.keys(houseRules ?? {}).length > 0;

/** Whether it is an edition as it comes, with no pack and no house rule. */
export const isPlainEdition = (ruleset: Ruleset): boolean => ruleset.packs.length === 0 && !hasHouseRules(ruleset);

/** What to choose for another match by the same rules. */
export function choiceOf(ruled: Ruled): RulesChoice {
  const { packs, houseRules } = rulesetOf(ruled);
  return {
    edition: ruled.edition,
    ...(packs.length > 0 && { packs }),
    ...(hasHouseRules({ houseRules }) && { houseRules }),
  };
}

/** The same rules, less every house rule that says what the edition says already. */
export const tidyChoice = (choice: RulesChoice): RulesChoice =>
  choiceOf({ edition: choice.edition, ruleset: resolveRuleset(choice) });
