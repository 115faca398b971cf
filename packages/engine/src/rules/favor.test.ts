import { describe, expect, it } from 'vitest';
import { given } from '../../test/given.ts';

describe('a Favor', () => {
  it('makes the target give a card of its own choice', () => {
    const table = given('original', { hands: [['favor'], ['skip'], ['defuse', 'tacocat']] });

    table.seat(0).plays('favor', { target: 2 }).allPass();
    expect(table.position).toMatchObject({ prompt: 'give', asked: [2] });
    expect(table.seat(0).tries.gives('defuse')).toBe('not-asked');
    expect(table.seat(2).tries.gives('skip')).toBe('card-not-held');

    table.seat(2).gives('tacocat');
    expect(table.position).toMatchObject({ hands: [['tacocat'], ['skip'], ['defuse']], turn: 0, prompt: 'turn' });
  });

  it('shows the card to the two seats alone', () => {
    const table = given('original', { hands: [['favor'], [], ['defuse']] });

    table.seat(0).plays('favor', { target: 2 }).allPass().seat(2).gives('defuse');

    const seen = [0, 1, 2, null].map((viewer) => JSON.stringify(table.eventsOf('gave', viewer)).includes('defuse'));
    expect(seen).toEqual([true, false, true, false]);
  });

  it.each([
    ['nobody', undefined],
    ['the player', 0],
    ['an empty hand', 1],
    ['a dead seat', 2],
    ['a seat that does not exist', 4],
  ])('cannot be aimed at %s', (_, target) => {
    const table = given('zombie-en', { hands: [['favor', 'skip'], [], ['skip'], ['skip']], dead: [2] });

    expect(table.seat(0).tries.plays('favor', { target })).toBe('bad-target');
  });

  it('gets nothing if the target spends its last card on a Nope', () => {
    const table = given('original', { hands: [['favor', 'nope'], ['nope']] });

    table.seat(0).plays('favor', { target: 1 }).seat(1).nopes().seat(0).nopes();

    expect(table.position).toMatchObject({ hands: [[], []], prompt: 'turn', turn: 0 });
  });
});
