// Rebuilds a log from its choices, by docs/log-format.md and docs/rules.md. It takes the moves to be legal.
import { commitmentOf, sealHolds, streamOf } from './bytes.ts';
import { FACE_DOWN, FACE_UP, Flow, KITTEN } from './flow.ts';
import { formatOf } from './ruleset.ts';

function draw(table, mark, depth) {
  const player = table.seats[mark.seat];
  const [card] = table.pile.splice(depth ?? 0, 1);
  table.record('drew', { ...mark, card, depth });
  if (mark.by === 'clock' && depth === undefined && ++player.missed >= 2 && !player.away) {
    player.away = true;
    table.record('departed', { seat: mark.seat, reason: 'timeouts' });
  }
  table.receive(card);
}

/** Each is given `mark`, the fields that every event of a move has. */
const MOVES = {
  draw: (table, mark) => draw(table, mark),
  dig: (table, mark, { keep }) => draw(table, mark, keep ? 0 : 1),
  alter(table, mark, { order }) {
    table.pile.splice(0, order.length, ...order.map((index) => table.pile[index]));
    table.record('altered', { ...mark, count: Math.min(3, table.pile.length), order });
    table.goOn();
  },
  play(table, mark, { cards, target, name }) {
    const single = cards[0] === 'clone' ? table.discard.at(-1) : cards[0];
    const effect = { 1: single, 2: 'pair', 3: 'triple', 5: 'five' }[cards.length];
    for (const card of cards) table.take(mark.seat, card, table.discard);
    table.action = { seat: mark.seat, effect, target, name, nopes: 0 };
    table.record('played', { ...mark, cards, effect, target, name });
    table.openWindow(mark.seat);
  },
  nope(table, mark) {
    table.take(mark.seat, 'nope', table.discard);
    table.action.nopes++;
    table.record('noped', mark);
    table.openWindow(mark.seat);
  },
  pass(table, mark) {
    table.record('passed', mark);
    if (table.prompt.seats.length > 0) return;
    if (table.prompt.kind === 'nope') table.resolve();
    else table.ask('hide');
  },
  give(table, mark, { card }) {
    const { effect, seat, target: named } = table.action;
    const target = effect === 'favor' ? seat : named;
    table.take(mark.seat, card, table.seats[target]?.hand ?? table.pile);
    table.record(effect === 'grave-robber' ? 'buried' : 'gave', { ...mark, target, card });
    if (table.prompt.seats.length === 0) table.afterGiving();
  },
  defuse(table, mark, { card = table.rules.saver, revive }) {
    table.take(mark.seat, card, table.discard);
    table.record('defused', { ...mark, card });
    if (revive !== undefined) {
      table.seats[revive].dead = false;
      table.kittens.push(table.seats[revive].kitten);
      table.record('revived', { seat: revive, reviver: mark.seat });
    }
    table.goOn();
  },
  hide(table, mark, { positions }) {
    for (const [index, kitten] of table.kittens.entries()) table.pile.splice(positions[index], 0, kitten);
    table.record('hid', { ...mark, positions, watchers: table.watchers });
    Object.assign(table, { kittens: [], watchers: [], consulted: [] }).payTurn();
    table.goOn();
  },
  explode: (table, mark) => table.die(mark),
};

function clockMove(table, seat) {
  const { hand } = table.seats[seat];
  const { below, pick } = streamOf(table.created.seed, `clock:${table.prompt.prompt}:${seat}`);
  function save() {
    const clones = hand.includes('clone') && table.discard.at(-1) === 'zombie-kitten';
    if (!hand.includes(table.rules.saver) && !clones) return { type: 'explode' };
    const dead = table.where((other) => other.dead && table.rules.revival);
    const card = hand.includes(table.rules.saver) ? undefined : 'clone';
    return { type: 'defuse', card, revive: dead.length > 0 ? pick(dead) : undefined };
  }
  const moves = {
    turn: () => ({ type: 'draw' }),
    kitten: save,
    hide: () => ({ type: 'hide', positions: table.kittens.map((_, placed) => below(table.pile.length + placed + 1)) }),
    give: () => ({ type: 'give', card: pick(hand.toSorted()) }),
    dig: () => ({ type: 'dig', keep: ![KITTEN, FACE_DOWN, FACE_UP].includes(table.pile[0]) }),
    alter: () => ({ type: 'alter', order: [0, 1, 2].slice(0, table.pile.length) }),
  };
  return moves[table.prompt.kind]?.() ?? { type: 'pass' };
}

function move(table, { seat, by, moveId, move: chosen }) {
  const made = by === 'clock' ? clockMove(table, seat) : chosen;
  const { prompt } = table;
  if (by === 'player' && prompt.kind === 'turn' && seat === table.turn) table.seats[seat].missed = 0;
  if (prompt.kind === 'clairvoyance') table.consulted.push(seat);
  prompt.seats = prompt.seats.filter((asked) => asked !== seat);
  MOVES[made.type](table, { seat, by, moveId, move: made }, made);
}

const COMMANDS = {
  created: (table, { hash: _, ...created }) =>
    table.record('created', {
      ...created,
      ...formatOf(created.edition, table.rules),
      commitment: commitmentOf(created.seed),
    }),
  joined(table, { name, player, level, entropy }) {
    table.record('joined', { seat: table.seats.length, name, player, level, entropy });
    if (table.seats.push({ entropy, missed: 0 }) === table.created.seats) table.deal();
  },
  unseated: (table, { seat }) => table.seats.splice(seat, 1) && table.record('unseated', { seat }),
  dealt: (table) => table.deal(),
  cancelled: (table, { reason }) => table.record('cancelled', { reason }),
  departed(table, { seat }) {
    table.seats[seat].away = true;
    table.record('departed', { seat, reason: 'left' });
  },
  returned(table, { seat }) {
    Object.assign(table.seats[seat], { away: false, missed: 0 });
    table.record('returned', { seat });
  },
  extended: (table) => table.record('extended', { deadline: table.deadline(table.prompt.kind) }),
  sealed(table, { key, signature }) {
    if (sealHolds(table.created.match, table.log.at(-1), { key, signature }))
      table.record('sealed', { key, signature });
  },
};

export function rebuild(log) {
  const table = new Flow(log[0]);
  for (const event of log) {
    if (event.seq !== table.log.length + 1) continue;
    table.at = event.at;
    (event.move ? move : COMMANDS[event.type])?.(table, event);
  }
  return table.log;
}
