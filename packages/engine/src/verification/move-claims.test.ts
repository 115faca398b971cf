// What docs/log-format.md says of prompts and moves, tried by a server that holds the key and writes what it likes.
import { describe, expect, it } from 'vitest';
import { openTable, playOut, seatPlayers } from '../../test/eventful-match.ts';
import { fixtureLog, hmac, sealed } from '../../test/forgery.ts';
import { evolve, fold } from '../state/evolve.ts';
import { verifyLog } from './verify-log.ts';

const logs = ['zombie', 'zombie-en', 'original'].map(fixtureLog);

/** Plays more matches only when those so far have been searched. */
function* matches() {
  for (let index = 0; index < 100; index++) {
    const [seed, seats] = [`${index - 3}`, 3 + ((index + 1) % 2)];
    logs[index] ??= playOut(seatPlayers(openTable({ edition: 'zombie', seats, seed }), seats), seed).log();
    yield logs[index];
  }
}

/** The first event that passes `test(event, game before it, log)`, and the verdict on a log with others in its place. */
function moment(test) {
  for (const log of matches()) {
    let game = fold(log.slice(0, 1));
    for (const event of log.slice(1)) {
      if (test(event, game, log)) {
        const instead = (...events) => verdictOn([...log.slice(0, event.seq - 1), ...events]);
        return { event, game, instead, changed: (changes) => instead({ ...event, ...changes }) };
      }
      game = evolve(game, event);
    }
  }
  throw new Error('No match has such a moment.');
}

/** `allowed` if nothing is wrong but that the log ends there. */
function verdictOn(events) {
  const { code, seq, reason } = verifyLog(sealed(events), { hmac });
  if (code === 'cut-short' && seq > events.length) return 'allowed';
  return code === 'illegal' ? /answer ([\w-]+)/.exec(reason)[1] : code;
}

const held = (game, seat, card) => game.hands[seat].filter((other) => other === card).length;
const isOwnTurn = (event, game) => event.by === 'player' && game.prompt.kind === 'turn' && event.seat === game.turn;
const rivalOf = (game) =>
  game.hands.findIndex((hand, seat) => seat !== game.turn && hand.length > 0 && !game.dead.includes(seat));

function play({ instead, event: { at, seat } }, effect, fields) {
  return instead({ at, type: 'played', seat, effect, ...fields, by: 'player', move: { type: 'play', ...fields } });
}

describe('a prompt', () => {
  it('for a turn lists only that seat, though another holds a Now card', () => {
    const { event, changed } = moment(
      (event, game) => event.kind === 'turn' && event.seats[0] !== 0 && held(game, 0, 'shuffle-now'),
    );

    expect([changed({}), changed({ seats: [0, ...event.seats] })]).toEqual(['allowed', 'wrong-outcome']);
  });

  it('has the next id, ascending seats and the deadline of its kind, and the `at` of its command', () => {
    const { event, game, changed } = moment(({ kind, seats }) => kind === 'nope' && seats.length > 1);
    const forgeries = [
      { prompt: event.prompt + 1 },
      { seats: event.seats.toReversed() },
      { deadline: event.at + game.clock.turnMs },
      { at: event.at + 1, deadline: event.deadline + 1 },
    ];

    expect(forgeries.map(changed)).toEqual(Array(4).fill('wrong-outcome'));
  });

  it('is extended only from its deadline on, and by its whole time', () => {
    const { game, instead } = moment(isOwnTurn);
    const { deadline } = game.prompt;
    const extended = (at, ms = game.clock.turnMs) => instead({ type: 'extended', at, deadline: at + ms });

    expect([extended(deadline), extended(deadline - 1), extended(deadline, 1000)]).toEqual([
      'allowed',
      'early-clock',
      'wrong-outcome',
    ]);
  });
});

describe('who moves', () => {
  it("a player's move counts past the deadline, and a bot's at any time", () => {
    const late = moment(isOwnTurn);
    const hasty = moment(({ by }) => by === 'bot');

    expect(late.changed({ at: late.game.prompt.deadline + 1e6 })).toBe('allowed');
    expect(hasty.changed({ at: hasty.game.at })).toBe('allowed');
  });

  it("no player moves for a bot's seat, or leaves it", () => {
    const { event, changed, instead } = moment(
      ({ by, seat }, game) => by === 'bot' && game.seats[seat].player === null,
    );

    expect(changed({ by: 'player' })).toBe('not-seated');
    expect(instead({ type: 'departed', at: event.at, seat: event.seat, reason: 'left' })).toBe('not-seated');
  });

  it("an away player's move comes after `returned`, which a present one never has", () => {
    const away = moment(({ by, seat }, game) => by === 'bot' && game.seats[seat].away);
    const present = moment(isOwnTurn);
    const returned = ({ event: { at, seat } }) => ({ type: 'returned', at, seat });

    expect(away.changed({ by: 'player' })).toBe('wrong-outcome');
    expect(away.instead(returned(away), { ...away.event, by: 'player' })).toBe('allowed');
    expect(present.instead(returned(present))).toBe('uncalled');
  });

  it('`moveId` is taken as found on the first event of a move, and stands on no other', () => {
    expect(moment(isOwnTurn).changed({ moveId: undefined })).toBe('allowed');
    expect(moment(({ by }) => by === 'clock').changed({ moveId: 'x' })).toBe('allowed');
    expect(moment(({ type }) => type === 'advanced').changed({ moveId: 'x' })).toBe('malformed');
  });

  it.each([
    ['a turn that the clock took', 'allowed', 'clock', 'draw'],
    ['a turn that its player took', 'wrong-outcome', 'player', 'draw'],
    ['a dig by the clock', 'wrong-outcome', 'clock', 'dig'],
  ])('a seat that misses a turn after %s, and is marked away for it, is %s', (_, verdict, by, type) => {
    const { event, instead } = moment((event, game, log) => {
      if (event.by !== 'clock' || event.move.type !== 'draw' || game.seats[event.seat].away) return false;
      const before = log
        .slice(0, event.seq - 1)
        .findLast(
          ({ seat, move, type }) => seat === event.seat && (type === 'returned' || (move && move.type !== 'pass')),
        );
      return game.seats[event.seat].player && before?.by === by && before.move.type === type;
    });

    expect(instead(event, { type: 'departed', at: event.at, seat: event.seat, reason: 'timeouts' })).toBe(verdict);
  });
});

describe('the fields of a move', () => {
  it('a needless target or name is refused', () => {
    const now = moment((event, game) => isOwnTurn(event, game) && held(game, event.seat, 'skip'));
    const verdicts = [{}, { target: rivalOf(now.game) }, { name: 'nope' }].map((more) =>
      play(now, 'skip', { cards: ['skip'], ...more }),
    );

    expect(verdicts).toEqual(['allowed', 'unused-field', 'unused-field']);
  });

  it('`revive` is needed even with one dead seat, and refused with none', () => {
    const defusing = (dead) =>
      moment(({ type }, game) => type === 'defused' && game.dead.length === dead && game.edition === 'zombie');
    const reviving = ({ event, changed }, revive) => changed({ move: { ...event.move, revive } });

    expect([reviving(defusing(1), undefined), reviving(defusing(0), 0)]).toEqual(['bad-revival', 'unused-field']);
  });

  it('two of a title and a Clone are a triple, but two Clones and a card are not', () => {
    const pairOf = (game) => game.hands[game.turn].find((card) => card !== 'clone' && held(game, game.turn, card) > 1);
    const now = moment((event, game) => isOwnTurn(event, game) && held(game, event.seat, 'clone') > 1 && pairOf(game));
    const card = pairOf(now.game);
    const triple = (...cards) => play(now, 'triple', { cards, target: rivalOf(now.game), name: 'nope' });

    expect([triple(card, card, 'clone'), triple(card, 'clone', 'clone')]).toEqual(['allowed', 'not-a-combo']);
  });

  it("a triple may name any card of the edition's box, and no other", () => {
    const now = moment(
      ({ effect, by }, game) =>
        effect === 'triple' && by === 'player' && game.edition === 'zombie' && game.seats.length === 3,
    );
    const { cards, target } = now.event;
    // Three seats play without the paw cards, such as Attack.
    const verdicts = ['attack', 'exploding-kitten', 'tacocat'].map((name) =>
      play(now, 'triple', { cards, target, name }),
    );

    expect(verdicts).toEqual(['allowed', 'allowed', 'bad-name']);
  });
});
