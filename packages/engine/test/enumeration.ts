// Plays a small position out on the engine in every way that it can go, to count how often a kitten lies on top.
import { chanceOnTop, evolveLayouts, SOUND_DIGGING, shuffledLayouts } from '../src/analysis/layouts.ts';
import { redact } from '../src/secrecy/redact.ts';
import { evolve } from '../src/state/evolve.ts';
import { given, KITTEN, Table } from './given.ts';

const orders = (cards) =>
  cards.length === 0
    ? [[]]
    : [...new Set(cards)].flatMap((top) =>
        orders(cards.toSpliced(cards.indexOf(top), 1)).map((rest) => [top, ...rest]),
      );

const hidings = (kittens, size) =>
  kittens === 0
    ? [[]]
    : Array.from({ length: size + 1 }, (_, depth) =>
        hidings(kittens - 1, size + 1).map((rest) => [depth, ...rest]),
      ).flat();

/** The moves that may come next, with their chances. Each seat plays its looks at the pile at once, then draws. */
function branches({ game, view }, seat) {
  const { legal } = view;
  if (game.prompt.kind === 'hide') {
    const all = hidings(game.kittens, game.drawPile.length);
    return all.map((positions) => [{ type: 'hide', positions }, 1 / all.length]);
  }
  if (game.prompt.kind === 'dig') {
    const keep = game.drawPile[0] !== KITTEN;
    return [
      [{ type: 'dig', keep }, SOUND_DIGGING],
      [{ type: 'dig', keep: !keep }, 1 - SOUND_DIGGING],
    ];
  }
  const isLook = ({ cards }) => cards?.length === 1 && ['see-the-future', 'dig-deeper'].includes(cards[0]);
  return [[(seat === game.turn && legal.find(isLook)) || legal[0], 1]];
}

/** For each history that seat 0 can witness in so many turns: the counted chance of a kitten, and the one worked out. */
export function countedAndWorkedOut(edition, position, turns) {
  const histories = new Map();

  function walk(perspectives, layouts, history, weight, turnsLeft) {
    const { game } = perspectives;
    if (!game.prompt) return;
    if (game.prompt.kind === 'turn') {
      const entry = histories.get(history) ?? { onTop: 0, total: 0, workedOut: chanceOnTop(layouts) };
      entry.total += weight;
      if (game.drawPile[0] === KITTEN) entry.onTop += weight;
      histories.set(history, entry);
      if (turnsLeft === 0) return;
    }
    const [seat] = game.prompt.seats;
    for (const [move, chance] of branches({ game, view: new Table(perspectives).view(seat) }, seat)) {
      const table = new Table(perspectives).seat(seat).moves(move);
      const seen = table.latest.map((event) => redact(event, 0));
      let [known, next] = [perspectives.seats[0], layouts];
      for (const event of seen)
        [known, next] = [evolve(known, event), evolveLayouts(next, event, known, evolve(known, event))];
      walk(
        table.perspectives,
        next,
        history + JSON.stringify(seen),
        weight * chance,
        turnsLeft - (game.prompt.kind === 'turn'),
      );
    }
  }

  for (const drawPile of orders(position.drawPile)) {
    const { perspectives } = given(edition, { ...position, drawPile });
    walk(perspectives, shuffledLayouts(perspectives.seats[0]), '', 1, turns);
  }
  return [...histories.values()].map(({ onTop, total, workedOut }) => ({ counted: onTop / total, workedOut }));
}
