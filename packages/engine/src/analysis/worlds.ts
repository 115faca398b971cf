// A world is a whole state that agrees with what a viewer knows, together with what each seat would know in it.
import { type Card, KITTEN, type Slot, type UnchainedEvent } from '@ninelives/events';
import { pick, type Random, randomStream, shuffled } from '../chance/random.ts';
import { cardsInPlay } from '../editions/deal.ts';
import { foldPerspectives, type Perspectives } from '../secrecy/perspectives.ts';
import type { Viewer } from '../secrecy/redact.ts';
import { type Game, ImpossibleEvent } from '../state/game.ts';
import { countOf, editionOf, knownCards } from '../state/seats.ts';
import type { Belief } from './beliefs.ts';
import { hasKittenAt } from './layouts.ts';
import { cardsInSight } from './savers.ts';

/** Makes a world for a seed. The seed also decides that world's shuffles and steals. */
export type Worlds = (seed: string) => Perspectives;

const FINENESS = 2 ** 32;

function weightedPick<Item>(weighted: Iterable<readonly [Item, number]>, total: number, random: Random): Item {
  let rest = ((random.below(FINENESS) + 0.5) / FINENESS) * total;
  let last: Item | undefined;
  for (const [item, weight] of weighted) {
    if (weight > 0) last = item;
    rest -= weight;
    if (rest < 0) break;
  }
  if (last === undefined) throw new ImpossibleEvent('the cards do not add up to a deck');
  return last;
}

/** Keeps a saver placeable when every place that it was traced to is full. */
const OFF_CHANCE = 1e-6;

/** Puts a card in an unknown slot of one of the lists, which are chosen by their weights. */
function place(card: Card, lists: Slot[][], weightOf: (list: Slot[], index: number) => number, random: Random): void {
  const open = lists.map((list, index) => [list, list.includes(null) ? weightOf(list, index) : 0] as const);
  const total = open.reduce((sum, [, weight]) => sum + weight, 0);
  const list = weightedPick(open, total, random);
  const free = [...list.keys()].filter((index) => list[index] === null);
  list[pick(free, random)] = card;
}

/** The unseen cards, but for savers and kittens, which have rules of their own. */
function unseenPlainCards(known: Game): Card[] {
  const edition = editionOf(known);
  const cards = cardsInPlay(edition, known.seats.length).filter((card) => card !== KITTEN && card !== edition.saver);
  for (const card of cardsInSight(known)) if (cards.includes(card)) cards.splice(cards.indexOf(card), 1);
  return cards;
}

/** No kitten is ever dealt. One gets into a hand only from the discard pile, and may then be stolen out of sight. */
function unseenKittensInHands(known: Game): number {
  const discarded = editionOf(known).deadKeepHands ? 0 : known.dead.length;
  return discarded - countOf([...known.discard, ...knownCards(known.hands.flat())], KITTEN);
}

function dealUnseen({ known, layouts, savers }: Belief, plainCards: readonly Card[], random: Random) {
  const layout = weightedPick(layouts, 1, random);
  const drawPile = known.drawPile.map((slot, depth): Slot => (hasKittenAt(layout, depth) ? KITTEN : slot));
  const hands = known.hands.map((hand) => [...hand]);
  const lists = [...hands, drawPile];

  for (let left = unseenKittensInHands(known); left > 0; left--) place(KITTEN, hands, ({ length }) => length, random);
  const surestFirst = savers.toSorted((one, other) => Math.max(...other) - Math.max(...one));
  for (const trace of surestFirst) {
    place(editionOf(known).saver, lists, (_, index) => (trace[index] ?? 0) + OFF_CHANCE, random);
  }
  const rest = shuffled(plainCards, random);
  for (const list of lists) for (const index of list.keys()) list[index] ??= rest.pop() ?? null;
  if (lists.some((list) => list.includes(null))) throw new ImpossibleEvent('the cards do not add up to a deck');
  return { hands, drawPile };
}

/** Someone else knows its own hand, and as much of the pile as it is known to have seen. */
function knownTo(viewer: Viewer, game: Game, belief: Belief, random: Random): Game {
  if (viewer === belief.viewer) return belief.known;
  const glimpse = viewer === null ? undefined : belief.glimpses[viewer];
  const kittens = [...game.drawPile.keys()].filter((depth) => game.drawPile[depth] === KITTEN);
  const hidden = glimpse?.kitten && kittens.length > 0 ? pick(kittens, random) : undefined;
  return {
    ...belief.known,
    hands: game.hands.map((hand, seat) => (seat === viewer ? hand : hand.map(() => null))),
    drawPile: game.drawPile.map((card, depth) => (depth < (glimpse?.depth ?? 0) || depth === hidden ? card : null)),
  };
}

/** Deals the cards that the viewer has not seen again, by their chances. */
export function imaginedWorlds(belief: Belief): Worlds {
  const plainCards = unseenPlainCards(belief.known);
  return (seed) => {
    const random = randomStream(seed, 'world');
    const game = { ...belief.known, ...dealUnseen(belief, plainCards, random), seed };
    return {
      game,
      spectator: knownTo(null, game, belief, random),
      seats: game.seats.map((_, seat) => knownTo(seat, game, belief, random)),
    };
  };
}

/** The cards as they really lay after these events. Only the shuffles and steals to come are new. */
export function trueWorlds(events: readonly UnchainedEvent[]): Worlds {
  const table = foldPerspectives(events);
  return (seed) => ({ ...table, game: { ...table.game, seed } });
}
