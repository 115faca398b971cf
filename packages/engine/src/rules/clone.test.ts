import { describe, expect, it } from 'vitest';
import { given } from '../../test/given.ts';

const over = (top, position = {}) =>
  given('zombie-en', { hands: [['clone'], ['electrocat'], []], discard: ['electrocat', top], ...position });

describe('a Clone', () => {
  it('acts as the top discard, however that got there', () => {
    const table = given('zombie', { hands: [['attack', 'attack', 'clone'], ['skip']] });

    table.seat(0).plays(['attack', 'attack'], { target: 1 }).allPass().seat(0).plays('clone');

    expect(table.position).toMatchObject({ turn: 1, owed: 2, discard: ['attack', 'attack', 'clone'] });
  });

  it('keeps what it copied while Nopes pile up on it', () => {
    const table = given('zombie', { hands: [['clone', 'nope'], ['nope']], discard: ['skip'] });

    expect(table.seat(0).plays('clone').seat(1).nopes().seat(0).nopes().position.turn).toBe(1);
  });

  it("takes that card's target", () => {
    expect(over('favor').seat(0).tries.plays('clone')).toBe('bad-target');
    expect(over('skip').seat(0).tries.plays('clone', { target: 1 })).toBe('unused-field');
    const table = over('favor').seat(0).plays('clone', { target: 1 }).allPass().seat(1).gives('electrocat');
    expect(table.position.hands).toEqual([['electrocat'], [], []]);
  });

  it("has that card's needs", () => {
    expect(over('grave-robber').seat(0).tries.plays('clone')).toBe('needs-dead-seat');
    expect(
      over('dig-deeper', { dead: [2] })
        .seat(0)
        .tries.plays('clone'),
    ).toBe('pile-too-small');
  });

  it.each(['clone', 'nope', 'clairvoyance', 'zombie-kitten', 'vampire-cat'])('copies no %s on a turn', (top) => {
    expect(over(top).seat(0).tries.plays('clone')).toBe('nothing-to-clone');
  });

  it('copies nothing from an empty discard pile', () => {
    expect(over('skip', { discard: [] }).seat(0).tries.plays('clone')).toBe('nothing-to-clone');
  });

  it('is no Now card, even over one', () => {
    expect(over('shuffle-now').seat(0).tries.plays('clone')).toBeNull();
    expect(over('shuffle-now', { turn: 1 }).seat(0).tries.plays('clone')).toBe('not-asked');
  });

  it('never acts as a Nope', () => {
    const table = given('zombie', { hands: [['skip', 'clone'], ['nope']] });

    table.seat(0).plays('skip').seat(1).nopes();

    expect(table.seat(0).tries.nopes()).toBe('card-not-held');
    expect(table.seat(0).tries.plays('clone')).toBe('wrong-move');
  });
});

describe('a Clone in a combo', () => {
  const hands = [['clone', 'clone', 'clone', 'skip', 'skip', 'favor'], ['nope']];

  it.each([
    [['clone', 'skip'], null],
    [['skip', 'clone', 'skip'], null],
    [['clone', 'clone'], null],
    [['clone', 'clone', 'clone'], null],
    [['clone', 'clone', 'skip'], 'not-a-combo'],
    [['clone', 'favor', 'skip'], 'not-a-combo'],
  ])('stands in for one card at most: %j gives %s', (cards, refusal) => {
    const choices = cards.length === 3 ? { target: 1, name: 'nope' } : { target: 1 };

    expect(given('zombie', { hands }).seat(0).tries.plays(cards, choices)).toBe(refusal);
  });

  it('is discarded in the order given', () => {
    const table = given('zombie', { hands }).seat(0).plays(['clone', 'skip'], { target: 1 });

    expect(table.position.discard).toEqual(['clone', 'skip']);
  });
});

describe('a Clone against a kitten', () => {
  it('saves, and revives, while a Zombie Kitten is the top discard', () => {
    const table = over('zombie-kitten', { dead: [2] })
      .seat(0)
      .draws();

    expect(table.seat(0).tries.defuses({ revive: 2 })).toBe('card-not-held');
    table.seat(0).defuses({ card: 'clone', revive: 2 });

    expect(table.eventsOf('defused')).toMatchObject([{ seat: 0, card: 'clone' }]);
    expect(table.position).toMatchObject({ dead: [], discard: ['electrocat', 'zombie-kitten', 'clone'] });
  });

  it('does not save over any other card', () => {
    const table = over('skip', { discard: ['zombie-kitten', 'skip'] })
      .seat(0)
      .draws();

    expect(table.seat(0).tries.defuses({ card: 'clone' })).toBe('nothing-to-clone');
  });
});
