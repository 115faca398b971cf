import { describe, expect, it } from 'vitest';
import { given, KITTEN } from '../../test/given.ts';

const known = (table, viewer) => Object.fromEntries(table.view(viewer).known.map(({ index, card }) => [index, card]));
const knownHand = (table, viewer, seat) => table.view(viewer).seats[seat].known;

/** Seat 0 has seen the top three cards and skipped, so that seat 1 is to move. */
const foreseen = (hand, drawPile) =>
  given('zombie', { hands: [['see-the-future', 'skip'], hand], drawPile })
    .seat(0)
    .plays('see-the-future')
    .allPass()
    .seat(0)
    .plays('skip')
    .allPass();

describe('what a seat has seen of the pile', () => {
  it('moves up with each draw, and follows the card into the hand', () => {
    const table = foreseen([], ['favor', 'attack', KITTEN, 'nope']).seat(1).draws();

    expect(known(table, 0)).toEqual({ 0: 'attack', 1: KITTEN });
    expect(knownHand(table, 0, 1)).toEqual(['favor']);
  });

  it('is lost in a shuffle', () => {
    expect(known(foreseen(['shuffle-now'], ['favor', 'attack', KITTEN]).seat(1).plays('shuffle-now'), 0)).toEqual({});
  });

  it('is lost when another seat hides a kitten', () => {
    const table = foreseen(['zombie-kitten'], [KITTEN, 'favor', 'attack']).seat(1).draws().seat(1).defuses();

    expect(known(table.seat(1).hides(2), 0)).toEqual({});
  });

  it('takes in its own hidden kitten, until a shuffle', () => {
    const hands = [['see-the-future', 'zombie-kitten'], ['shuffle-now']];
    const table = given('zombie', { hands, drawPile: [KITTEN, 'favor', 'attack', 'nope'] });

    table.seat(0).plays('see-the-future').allPass().seat(0).draws().seat(0).defuses().allPass().seat(0).hides(1);

    expect(known(table, 0)).toEqual({ 0: 'favor', 1: KITTEN, 2: 'attack' });
    expect(known(table.seat(1).plays('shuffle-now'), 0)).toEqual({});
  });

  it.each([
    ['keeps', ['favor', 'attack', KITTEN], { 1: KITTEN }],
    ['digsOn', ['favor', 'attack', KITTEN], { 1: KITTEN }],
    ['keeps', ['favor', 'favor', KITTEN], { 0: 'favor', 1: KITTEN }],
    ['digsOn', [KITTEN, 'favor', 'attack'], { 0: KITTEN, 1: 'attack' }],
    ['digsOn', ['favor', KITTEN, 'attack'], { 0: 'favor', 1: 'attack' }],
  ])('keeps what is certain when another seat digs and %s in %j', (choice, drawPile, sure) => {
    const table = foreseen(['dig-deeper'], drawPile).seat(1).plays('dig-deeper');

    expect(known(table.seat(1)[choice](), 0)).toEqual(sure);
  });
});

describe('what a seat has seen of a hand', () => {
  const SKIPS = ['skip', 'skip', 'skip'];
  const CATS = ['tacocat', 'tacocat', 'tacocat'];
  const take = (table, cards) => table.seat(0).plays(cards, { target: 1, name: 'defuse' }).allPass();

  it('lasts until that card is played', () => {
    const table = take(given('original', { hands: [[...SKIPS, 'favor'], ['defuse']] }), SKIPS);

    expect(knownHand(table, null, 0)).toEqual(['defuse']);
    expect(knownHand(table.seat(0).draws().seat(0).defuses(), null, 0)).toEqual([]);
  });

  it('is one fewer of each kind after a secret gift', () => {
    const hands = [
      [...SKIPS, ...CATS, 'attack', 'nope'],
      ['defuse', 'defuse', 'favor'],
    ];
    const table = take(take(given('original', { hands }), SKIPS), CATS)
      .seat(0)
      .plays('attack')
      .allPass();

    table.seat(1).plays('favor', { target: 0 }).allPass().seat(0).gives('nope');

    expect(knownHand(table, null, 0)).toEqual(['defuse']);
    expect(knownHand(table, 1, 0)).toEqual(['defuse', 'defuse']);
  });
});
