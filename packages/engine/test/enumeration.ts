// Plays a small position out on the engine in every way that it can go, to count how often a kitten lies where.
import { isKitten } from '@ninelives/events';
import { kittenChance } from '../src/knowledge/chances.ts';
import { SOUND_DIGGING } from '../src/knowledge/likely.ts';
import { redact } from '../src/secrecy/redact.ts';
import { given, Table } from './given.ts';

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

const PILE_CARDS = ['see-the-future', 'dig-deeper', 'alter-the-future', 'draw-from-the-bottom'];

/** The moves that may come next, with their chances. Each seat plays its cards for the pile at once, then draws. */
function branches({ game, view }, seat) {
  const { legal } = view;
  if (game.prompt.kind === 'hide') {
    const all = hidings(game.kittens, game.drawPile.length);
    return all.map((positions) => [{ type: 'hide', positions }, 1 / all.length]);
  }
  if (game.prompt.kind === 'dig') {
    const keep = !isKitten(game.drawPile[0]);
    return [
      [{ type: 'dig', keep }, SOUND_DIGGING],
      [{ type: 'dig', keep: !keep }, 1 - SOUND_DIGGING],
    ];
  }
  if (game.prompt.kind === 'alter') return legal.map((move) => [move, 1 / legal.length]);
  const isLook = ({ cards }) => cards?.length === 1 && PILE_CARDS.includes(cards[0]);
  return [[(seat === game.turn && legal.find(isLook)) || legal[0], 1]];
}

/** For each history that seat 0 can witness in so many turns: the counted chance of a kitten, and the one worked out. */
export function countedAndWorkedOut(rules, position, turns) {
  const histories = new Map();

  function count({ game, seats }, history, weight) {
    game.drawPile.forEach((card, depth) => {
      const key = `${depth} ${history}`;
      const entry = histories.get(key) ?? { kittens: 0, total: 0, workedOut: kittenChance(seats[0], depth) };
      entry.total += weight;
      if (isKitten(card)) entry.kittens += weight;
      histories.set(key, entry);
    });
  }

  function walk(perspectives, history, weight, turnsLeft) {
    const { game } = perspectives;
    if (!game.prompt) return;
    const isTurn = game.prompt.kind === 'turn';
    if (isTurn) count(perspectives, history, weight);
    if (isTurn && turnsLeft === 0) return;
    const [seat] = game.prompt.seats;
    for (const [move, chance] of branches({ game, view: new Table(perspectives).view(seat) }, seat)) {
      const table = new Table(perspectives).seat(seat).moves(move);
      const seen = table.latest.map((event) => redact(event, 0));
      walk(table.perspectives, history + JSON.stringify(seen), weight * chance, turnsLeft - isTurn);
    }
  }

  for (const drawPile of orders(position.drawPile))
    walk(given(rules, { ...position, drawPile }).perspectives, '', 1, turns);
  return [...histories.values()].map(({ kittens, total, workedOut }) => ({ counted: kittens / total, workedOut }));
}
