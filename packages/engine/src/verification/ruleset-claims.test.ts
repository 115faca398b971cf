// What docs/log-format.md says of format 2, tried by a server that holds the key and writes what it likes.
import { DECK_CARDS } from '@ninelives/events';
import { describe, expect, it } from 'vitest';
import { openTable, seatPlayers } from '../../test/eventful-match.ts';
import { fixtureLog, hmac, oneChange, sealed } from '../../test/forgery.ts';
import { RULESETS, resolveRuleset } from '../editions/ruleset.ts';
import { verifyLog } from './verify-log.ts';

/** `allowed` if nothing is wrong but that the log ends there. */
function verdictOn(events) {
  const { code, seq } = verifyLog(sealed(events), { hmac });
  return code === 'cut-short' && seq > events.length ? 'allowed' : code;
}

describe('`created`', () => {
  const [plain] = openTable().log();
  const creating = (choice, seats = 2) =>
    verdictOn([{ ...plain, edition: choice.edition, format: 2, ruleset: resolveRuleset(choice), seats }]);

  it('has format 1 and no ruleset unless the choice needs more', () => {
    expect(verdictOn([plain])).toBe('allowed');
    expect(creating({ edition: 'original' })).toBe('illegal');
    expect(verdictOn([{ ...plain, ruleset: RULESETS.original }])).toBe('illegal');
    expect(verdictOn([{ ...plain, edition: 'party' }])).toBe('illegal');
    expect(creating({ edition: 'party' })).toBe('allowed');
  });

  it('holds the ruleset that its choice comes to, in every field', () => {
    const [created] = openTable({
      edition: 'party',
      packs: ['imploding'],
      houseRules: { handSize: 5, deck: { clone: 2 } },
    }).log();
    const verdicts = [...oneChange(created.ruleset)].map(([, ruleset]) => verdictOn([{ ...created, ruleset }]));

    expect(verdicts.length).toBeGreaterThan(80);
    expect(new Set(verdicts)).toEqual(new Set(['illegal', 'malformed']));
  });

  it('lists no house rule that changes nothing', () => {
    const ruleset = { ...RULESETS.party, houseRules: { handSize: 7 } };

    expect(verdictOn([{ ...plain, edition: 'party', format: 2, ruleset }])).toBe('illegal');
  });

  it('has the pack only with an edition that it goes with, or with a deck of its own', () => {
    const choice = { edition: 'zombie', packs: ['imploding'] };

    expect([creating(choice), creating({ ...choice, houseRules: { deck: {} } })]).toEqual(['illegal', 'allowed']);
  });

  it('has at most 200 cards in a set, and no kitten or saver among them', () => {
    const decks = [{ skip: 158 }, { skip: 159 }, { defuse: 1 }, { 'exploding-kitten': 0 }];

    expect(decks.map((deck) => creating({ edition: 'original', houseRules: { deck } }))).toEqual([
      'allowed',
      'illegal',
      'illegal',
      'illegal',
    ]);
  });

  it('has no more seats than the ruleset has, or than it can deal to', () => {
    expect([6, 7].map((seats) => creating({ edition: 'original-2025', packs: ['imploding'] }, seats))).toEqual([
      'allowed',
      'illegal',
    ]);
    expect([6, 7].map((seats) => creating({ edition: 'original', houseRules: { deck: {} } }, seats))).toEqual([
      'allowed',
      'illegal',
    ]);
    expect(verdictOn([{ ...plain, seats: 6 }])).toBe('illegal');
  });
});

describe('the deal', () => {
  it('does not come early at a size that cannot be dealt', () => {
    const houseRules = { handSize: 8, deck: { 'cat-o-lantern': 0, 'de-cat-ipated': 0 } };
    const lobby = seatPlayers(openTable({ edition: 'zombie', seats: 3, houseRules }), 2).log();

    expect(verdictOn([...lobby, { at: lobby[0].at, type: 'dealt', hands: [], drawPile: [], turn: 0 }])).toBe('illegal');
  });

  it('puts away the cards that chance picks for a short deck', () => {
    const log = seatPlayers(openTable({ houseRules: { shortDeck: true } }), 2)
      .log()
      .slice(0, 4);
    const puttingAway = (putAway) => verdictOn(log.with(3, { ...log[3], putAway }));

    expect([log[3].putAway, log[3].putAway.toReversed(), undefined].map(puttingAway)).toEqual([
      'allowed',
      'wrong-outcome',
      'wrong-outcome',
    ]);
  });
});

describe('a combo', () => {
  const NO_CARDS = Object.fromEntries(DECK_CARDS.map((card) => [card, 0]));

  /** Original for three, with hands of ten from these cards alone. */
  const dealtFrom = (cards, rules) =>
    seatPlayers(openTable({ seats: 3, houseRules: { handSize: 10, deck: { ...NO_CARDS, ...cards }, ...rules } }), 3);

  function playing(table, effect, fields) {
    const { at, turn: seat } = table.game;
    return verdictOn([
      ...table.log(),
      { at, type: 'played', seat, effect, ...fields, by: 'player', move: { type: 'play', ...fields } },
    ]);
  }

  it('takes a Feral for a cat alone, and with `catCombosOnly` must have a cat', () => {
    const pairs = [
      ['feral-cat', 'tacocat'],
      ['feral-cat', 'skip'],
      ['skip', 'skip'],
    ];
    const verdictsWith = (catCombosOnly) => {
      const table = dealtFrom({ 'feral-cat': 10, tacocat: 10, skip: 10 }, { catCombosOnly });
      return pairs.map((cards) => playing(table, 'pair', { cards, target: (table.game.turn + 1) % 3 }));
    };

    expect(verdictsWith(false)).toEqual(['allowed', 'illegal', 'allowed']);
    expect(verdictsWith(true)).toEqual(['allowed', 'illegal', 'illegal']);
  });

  it('of five takes no kitten if the deck has Grave Robber', () => {
    const verdictWith = (card) => {
      const table = dealtFrom({ skip: 6, attack: 6, favor: 6, shuffle: 6, tacocat: 6, [card]: 6 });
      while (table.game.prompt.kind === 'turn') table.seat(table.game.turn).draws();
      table.seat(table.game.turn).explodes();
      const cards = [...new Set(table.game.hands[table.game.turn])].slice(0, 5);
      return playing(table, 'five', { cards, name: 'exploding-kitten' });
    };

    expect(['nope', 'grave-robber'].map(verdictWith)).toEqual(['allowed', 'illegal']);
  });
});

describe('in play', () => {
  const logs = ['imploding', 'party'].map(fixtureLog);

  function changing(test, change) {
    const log = logs.find((events) => events.some(test));
    const event = log.find(test);
    const upTo = (last) => verdictOn([...log.slice(0, event.seq - 1), last]);
    expect(upTo(event)).toBe('allowed');
    return upTo({ ...event, ...change(event) });
  }

  const reordered = (order) => ({ order, move: { type: 'alter', order } });

  it.each([
    ['a face-up kitten on top cannot be kept quiet', ({ top }) => top, () => ({ top: undefined })],
    ['nor claimed where it is not', ({ kind, top }) => kind === 'turn' && !top, () => ({ top: 'imploding-kitten-up' })],
    ['a face-up kitten kills, and says so', ({ kitten }) => kitten, () => ({ kitten: undefined })],
    ['Reverse turns play around', ({ type }) => type === 'reversed', ({ direction }) => ({ direction: -direction })],
    ['a draw from the bottom says so', ({ from }) => from, () => ({ from: undefined })],
    ['and records no move', ({ from }) => from, () => ({ by: 'player' })],
  ])('%s', (_, test, change) => {
    expect(changing(test, change)).toBe('wrong-outcome');
  });

  it('an order holds each index once, and the clock keeps the order', () => {
    const alteredBy =
      (mover) =>
      ({ type, by, count }) =>
        type === 'altered' && by === mover && count === 3;

    expect(changing(alteredBy('player'), () => reordered([0, 0, 1]))).toBe('illegal');
    expect(changing(alteredBy('clock'), () => reordered([2, 1, 0]))).toBe('wrong-clock-move');
  });
});
