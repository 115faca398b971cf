import { describe, expect, it } from 'vitest';
import { given, KITTEN } from '../../test/given.ts';

describe('a Now card', () => {
  it('may be played out of turn, and the interrupted turn goes on', () => {
    const table = given('zombie', { hands: [['skip'], ['shuffle-now'], ['favor']], owed: 2 });

    table.seat(1).plays('shuffle-now');
    expect(table.position).toMatchObject({ prompt: 'nope', asked: [0, 2] });

    table.allPass();
    expect(table.eventsOf('shuffled')).toHaveLength(1);
    expect(table.position).toMatchObject({ prompt: 'turn', asked: [0], turn: 0, owed: 2, attacked: true });
  });

  it('can be Noped by the seat whose turn it is', () => {
    const table = given('zombie', { hands: [['nope'], ['shuffle-now']] });

    table.seat(1).plays('shuffle-now').seat(0).nopes();

    expect(table.eventsOf('shuffled')).toEqual([]);
    expect(table.position).toMatchObject({ prompt: 'turn', asked: [0] });
  });

  it('makes a draw that was already on its way stale', () => {
    const table = given('zombie', { hands: [[], ['shuffle-now']] });
    const draw = { type: 'move', seat: 0, prompt: table.game.prompt.id, move: { type: 'draw' }, by: 'player' };

    expect(table.seat(1).plays('shuffle-now').refusalOf(draw)).toBe('stale-prompt');
  });

  it('is never played inside another action', () => {
    const hands = [['dig-deeper', 'zombie-kitten'], ['shuffle-now']];
    const table = given('zombie', { hands, drawPile: [KITTEN, 'skip'] });
    const interrupt = () => [table.position.prompt, table.seat(1).tries.plays('shuffle-now')];

    table.seat(0).plays('dig-deeper').allPass();
    expect(interrupt()).toEqual(['dig', 'not-asked']);
    table.seat(0).keeps();
    expect(interrupt()).toEqual(['kitten', 'not-asked']);
    table.seat(0).defuses();
    expect(interrupt()).toEqual(['clairvoyance', 'wrong-move']);
    table.allPass();
    expect(interrupt()).toEqual(['hide', 'not-asked']);
  });

  it('makes no combo out of turn', () => {
    const pair = ['shuffle-now', 'shuffle-now'];

    expect(
      given('zombie', { hands: [['skip'], pair] })
        .seat(1)
        .tries.plays(pair, { target: 0 }),
    ).toBe('not-asked');
  });

  it.each([
    ['zombie', 'not-asked'],
    ['zombie-en', null],
  ])('from a dead seat in %s gives %s', (edition, refusal) => {
    const table = given(edition, { hands: [[], [], ['shuffle-now', 'skip']], dead: [2] });

    expect(table.seat(2).tries.plays('shuffle-now')).toBe(refusal);
    expect(table.seat(2).tries.plays('skip')).toBe('not-asked');
  });
});
