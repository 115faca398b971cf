import { describe, expect, it } from 'vitest';
import { given, KITTEN } from '../../test/given.ts';

const PAIR = ['tacocat', 'tacocat'];
const TRIPLE = ['skip', 'skip', 'skip'];
const FIVE = ['skip', 'attack', 'favor', 'nope', 'shuffle'];

describe('two alike', () => {
  it('steal a card, which the two seats alone see', () => {
    const table = given('original', { hands: [PAIR, ['defuse'], []] });

    table.seat(0).plays(PAIR, { target: 1 }).allPass();

    expect(table.position).toMatchObject({ hands: [['defuse'], [], []], discard: PAIR, turn: 0 });
    const seen = [0, 1, 2, null].map((viewer) => table.eventsOf('stole', viewer)[0].card);
    expect(seen).toEqual(['defuse', 'defuse', undefined, undefined]);
  });

  it.each(['attack', 'defuse', 'nope', KITTEN])('may be of %s, whose own effect is ignored', (card) => {
    const table = given('original', { hands: [[card, card], ['favor']] });

    table.seat(0).plays([card, card], { target: 1 }).allPass();

    expect(table.position).toMatchObject({ hands: [['favor'], []], turn: 0, owed: 1 });
  });

  it('need both cards, a target and no name', () => {
    const { tries } = given('original', { hands: [[...PAIR, 'beard-cat'], ['skip'], []] }).seat(0);

    expect(tries.plays(['beard-cat', 'beard-cat'], { target: 1 })).toBe('card-not-held');
    expect(tries.plays(['tacocat', 'beard-cat'], { target: 1 })).toBe('not-a-combo');
    expect(tries.plays(PAIR)).toBe('bad-target');
    expect(tries.plays(PAIR, { target: 2 })).toBe('bad-target');
    expect(tries.plays(PAIR, { target: 1, name: 'skip' })).toBe('unused-field');
  });

  it('get nothing from a hand that has emptied since', () => {
    const table = given('original', { hands: [[...PAIR, 'nope'], ['nope']] });

    table.seat(0).plays(PAIR, { target: 1 }).seat(1).nopes().seat(0).nopes();

    expect(table.position).toMatchObject({ hands: [[], []], prompt: 'turn' });
  });
});

describe('three alike', () => {
  const table = () => given('original', { hands: [TRIPLE, ['defuse', 'favor', 'defuse']] });

  it('take one of the named card', () => {
    const { position } = table().seat(0).plays(TRIPLE, { target: 1, name: 'defuse' }).allPass();

    expect(position).toMatchObject({ hands: [['defuse'], ['favor', 'defuse']], turn: 0 });
  });

  it('take nothing from a target that holds none', () => {
    const { position } = table().seat(0).plays(TRIPLE, { target: 1, name: 'nope' }).allPass();

    expect(position).toMatchObject({ hands: [[], ['defuse', 'favor', 'defuse']], discard: TRIPLE });
  });

  it('must name a card of this edition', () => {
    const { tries } = table().seat(0);

    expect(tries.plays(TRIPLE, { target: 1 })).toBe('bad-name');
    expect(tries.plays(TRIPLE, { target: 1, name: 'clone' })).toBe('bad-name');
    expect(tries.plays(TRIPLE, { target: 1, name: KITTEN })).toBeNull();
  });
});

describe('five different', () => {
  it('take the named card from the discard pile', () => {
    const table = given('original', { hands: [FIVE, []], discard: ['defuse', 'tacocat', 'defuse'] });

    table.seat(0).plays(FIVE, { name: 'defuse' });

    expect(table.position).toMatchObject({ hands: [['defuse'], []], discard: ['defuse', 'tacocat', ...FIVE], turn: 0 });
  });

  it('may take back one of the five', () => {
    const table = given('original', { hands: [FIVE, []] });

    expect(table.seat(0).plays(FIVE, { name: 'attack' }).position.hands[0]).toEqual(['attack']);
  });

  it('may take a kitten, which is harmless in a hand', () => {
    const table = given('original', { hands: [FIVE, [], []], discard: [KITTEN], dead: [2] });

    table.seat(0).plays(FIVE, { name: KITTEN });

    expect(table.position).toMatchObject({ hands: [[KITTEN], [], []], prompt: 'turn', dead: [2] });
  });

  it('need five titles, a name that is there, and no target', () => {
    const { tries } = given('original', { hands: [[...FIVE, 'skip'], ['defuse']] }).seat(0);

    expect(tries.plays(FIVE.with(1, 'skip'), { name: 'skip' })).toBe('not-a-combo');
    expect(tries.plays(FIVE.slice(1), { name: 'nope' })).toBe('not-a-combo');
    expect(tries.plays(FIVE, { name: 'defuse' })).toBe('bad-name');
    expect(tries.plays(FIVE, { name: 'skip', target: 1 })).toBe('unused-field');
  });

  it.each(['original-2025', 'zombie', 'zombie-en'])('are no combo in %s', (edition) => {
    const cards = FIVE.with(4, 'see-the-future');

    expect(
      given(edition, { hands: [cards, []] })
        .seat(0)
        .tries.plays(cards, { name: 'skip' }),
    ).toBe('not-a-combo');
  });
});

it('four alike are no combo', () => {
  const cards = [...PAIR, ...PAIR];

  expect(
    given('original', { hands: [cards, ['skip']] })
      .seat(0)
      .tries.plays(cards, { target: 1 }),
  ).toBe('not-a-combo');
});
