// "Rulesets" and "The deal" of docs/log-format.md, with every figure read from that page's tables.
import { readFileSync } from 'node:fs';

const page = readFileSync(new URL('../../../../docs/log-format.md', import.meta.url), 'utf8');

/** A table as `{column: {row: text}}`. */
function tableOf(name) {
  const lines = new RegExp(`generated: ${name} -->\\n(.*?)\\n<!--`, 's').exec(page)[1].split('\n');
  const [head, , ...rows] = lines.map((line) =>
    line
      .replaceAll('`', '')
      .split(/ *\| */)
      .slice(1, -1),
  );
  return Object.fromEntries(
    head.map((title, column) => [title, Object.fromEntries(rows.map((row) => [row[0], row[column]]))]),
  );
}

const [EDITIONS, DECKS] = [tableOf('editions'), tableOf('decks')];
const CARDS = Object.keys(DECKS.card);

const numbers = (text) => text.split(', ').map(Number);
const withoutZeros = (counts) => Object.fromEntries(counts.filter(([, count]) => count > 0));
const copies = (card, count) => Array(count ?? 0).fill(card);

export function rulesetOf({ edition, ruleset: { packs = [], houseRules: chosen = {} } = {} }) {
  const column = EDITIONS[edition];
  const flag = (name) => column[name] === 'true';
  const usual = {
    attacksStack: flag('attacksStack'),
    fiveDifferent: flag('fiveDifferent'),
    deadPlay: flag('deadMayAct'),
    catCombosOnly: false,
    shortDeck: false,
    handSize: 7,
  };
  const houseRules = Object.fromEntries(Object.entries(chosen).filter(([rule, value]) => value !== usual[rule]));
  const { deadPlay, deck: ownDeck, spareSavers: ownSpares, ...flags } = { ...usual, ...houseRules };
  const imploding = packs.includes('imploding');
  const { saver } = column;

  const maxSeats = ownDeck ? 10 : Math.min(10, Number(column.maxSeats) + Number(imploding));
  function countIn(set, card) {
    const counts = numbers(DECKS[edition][card]);
    return ownDeck?.[card] ?? (counts[set] ?? counts[0]) + (imploding ? Number(DECKS.imploding[card]) : 0);
  }
  const sets = numbers(column['upTo of each set'])
    .with(-1, maxSeats)
    .map((upTo, set) => ({ upTo, cards: withoutZeros(CARDS.map((card) => [card, countIn(set, card)])) }));
  const spareSavers = Array.from(
    { length: maxSeats - 1 },
    (_, at) => ownSpares ?? numbers(column.spareSavers)[at] ?? 0,
  );
  const deck = withoutZeros([
    ...Object.entries(sets.at(-1).cards),
    ['exploding-kitten', Math.max(Number(column['kittens in the box']), maxSeats - 1 - Number(imploding))],
    ['imploding-kitten', Number(imploding)],
    [saver, Math.max(Number(column['savers in the box']), ...spareSavers.map((spares, at) => at + 2 + spares))],
  ]);

  const fixed = Object.fromEntries(['sparesBeforeDeal', 'deadKeepHands', 'revival'].map((name) => [name, flag(name)]));
  return {
    packs,
    houseRules,
    maxSeats,
    deck,
    sets,
    spareSavers,
    saver,
    imploding,
    deadMayAct: deadPlay,
    ...flags,
    ...fixed,
  };
}

/** The `format` and `ruleset` that `created` must have. */
export function formatOf(edition, ruleset) {
  const isPlain = edition !== 'party' && ruleset.packs.length === 0 && Object.keys(ruleset.houseRules).length === 0;
  return isPlain ? { format: 1, ruleset: undefined } : { format: 2, ruleset };
}

export function deal(rules, seats, stream) {
  const { cards } = rules.sets.find(({ upTo }) => upTo >= seats);
  const spares = copies(rules.saver, rules.spareSavers[seats - 2]);
  const [early, late] = rules.sparesBeforeDeal ? [spares, []] : [[], spares];
  const deck = stream.shuffle([...CARDS.flatMap((card) => copies(card, cards[card])), ...early]);
  const hands = Array.from({ length: seats }, () => [rules.saver, ...deck.splice(0, rules.handSize)]);

  const rest = rules.shortDeck ? stream.shuffle([...deck, ...late]) : [...deck, ...late];
  const putAway = rules.shortDeck ? rest.splice(0, Math.floor(rest.length / 3)) : undefined;
  const kittens = rules.imploding
    ? [...copies('exploding-kitten', Math.max(1, seats - 2)), 'imploding-kitten']
    : copies('exploding-kitten', seats - 1);
  return { hands, putAway, drawPile: stream.shuffle([...rest, ...kittens]), turn: stream.below(seats) };
}
