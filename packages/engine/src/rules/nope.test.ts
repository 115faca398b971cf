import { describe, expect, it } from 'vitest';
import { given, KITTEN } from '../../test/given.ts';

describe('a Nope', () => {
  it('cancels an action, and both cards stay discarded', () => {
    const table = given('original', { hands: [['attack'], ['nope']] });

    table.seat(0).plays('attack').seat(1).nopes();

    expect(table.position).toMatchObject({ hands: [[], []], discard: ['attack', 'nope'], turn: 0, prompt: 'turn' });
    expect(table.latest).toEqual([
      { seq: 8, at: 0, type: 'noped', seat: 1, by: 'player', move: { type: 'nope' } },
      { seq: 9, at: 0, type: 'foiled', seat: 0 },
      { seq: 10, at: 0, type: 'asked', prompt: 3, kind: 'turn', seats: [0], deadline: 30_000 },
    ]);
  });

  it.each([
    [0, 1],
    [1, 0],
    [2, 1],
    [3, 0],
    [4, 1],
    [5, 0],
  ])('in a chain of %i leaves the turn with seat %i after a Skip', (nopes, turn) => {
    const table = given('original', {
      hands: [
        ['skip', 'nope', 'nope', 'tacocat'],
        ['nope', 'nope', 'nope', 'tacocat'],
      ],
    });

    table.seat(0).plays('skip');
    for (let played = 1; played <= nopes; played++) table.seat(played % 2).nopes();

    expect(table.view(null).pending).toMatchObject({ seat: 0, cards: ['skip'], nopes });
    expect(table.allPass().position).toMatchObject({ turn, discard: ['skip', ...Array(nopes).fill('nope')] });
  });

  it('cancels a whole combo', () => {
    const table = given('original', {
      hands: [
        ['tacocat', 'tacocat'],
        ['nope', 'defuse'],
      ],
    });

    table.seat(0).plays(['tacocat', 'tacocat'], { target: 1 }).seat(1).nopes();

    expect(table.position).toMatchObject({ hands: [[], ['defuse']], discard: ['tacocat', 'tacocat', 'nope'] });
  });

  it('leaves an attacked seat owing what it owed', () => {
    const table = given('original-2025', { hands: [['attack'], ['nope']], owed: 2 });

    table.seat(0).plays('attack').seat(1).nopes();

    expect(table.position).toMatchObject({ turn: 0, owed: 2, attacked: true });
  });

  it('needs a Nope in the hand', () => {
    const table = given('original', { hands: [['skip'], ['tacocat']] });

    expect(table.seat(0).plays('skip').seat(1).tries.nopes()).toBe('card-not-held');
  });

  it('stops neither a draw, nor a kitten, nor a Defuse', () => {
    const table = given('original', { hands: [['defuse'], ['nope']], drawPile: [KITTEN, 'skip'] });

    expect(table.seat(1).tries.nopes()).toBe('not-asked');
    expect(table.seat(0).draws().seat(1).tries.nopes()).toBe('not-asked');
    expect(table.seat(0).defuses().seat(1).tries.nopes()).toBe('not-asked');
    expect(table.seat(0).hides(0).seat(1).tries.nopes()).toBe('wrong-move');
  });

  it('is refused as stale, and costs no card, when another Nope came first', () => {
    const table = given('original', { hands: [['skip'], ['nope'], ['nope']] });
    const window = table.seat(0).plays('skip').game.prompt.id;

    table.seat(1).nopes();

    const slower = { type: 'move', seat: 2, prompt: window, move: { type: 'nope' }, by: 'player' };
    expect(table.refusalOf(slower)).toBe('stale-prompt');
    expect(table.position).toMatchObject({ hands: [[], [], ['nope']], prompt: 'nope', asked: [2] });
  });
});

describe('a Nope window', () => {
  it('asks every seat that holds any card, but not the seat that played', () => {
    const table = given('original', { hands: [['skip', 'nope'], ['tacocat'], [], ['nope']] });

    table.seat(0).plays('skip');

    expect(table.position).toMatchObject({ prompt: 'nope', asked: [1, 3], turn: 0, discard: ['skip'] });
    expect(table.seat(0).tries.nopes()).toBe('not-asked');
  });

  it('keeps its id and deadline while seats pass, and takes no second answer', () => {
    const table = given('original', { hands: [['skip'], ['nope'], ['tacocat']] });
    const { prompt } = table.seat(0).plays('skip').game;

    table.seat(1).passes();

    expect(table.game.prompt).toEqual({ ...prompt, seats: [2] });
    expect(table.seat(1).tries.nopes()).toBe('stale-prompt');
  });

  it('opens anew after a Nope, for the player and for those who had passed', () => {
    const table = given('original', { hands: [['skip', 'favor'], ['tacocat'], ['nope', 'nope']] });
    const first = table.seat(0).plays('skip').game.prompt.id;

    table.seat(1).passes().seat(2).nopes();

    expect(table.game.prompt).toMatchObject({ id: first + 1, kind: 'nope', seats: [0, 1] });
  });

  it('does not open when there is nobody to ask', () => {
    const table = given('original', { hands: [['skip', 'nope'], []] });

    expect(table.seat(0).plays('skip').position).toMatchObject({ prompt: 'turn', turn: 1 });
  });

  it('takes no draw and no other card', () => {
    const table = given('zombie', { hands: [['skip'], ['shuffle-now']] });

    table.seat(0).plays('skip');

    expect(table.seat(0).tries.draws()).toBe('not-asked');
    expect(table.seat(1).tries.draws()).toBe('wrong-move');
    expect(table.seat(1).tries.plays('shuffle-now')).toBe('wrong-move');
  });

  it.each([
    ['original-2025', [1]],
    ['zombie', [1]],
    ['zombie-en', [1, 2]],
  ])('asks the dead only where they play: in %s, seats %j', (edition, asked) => {
    const table = given(edition, { hands: [['skip'], ['favor'], ['nope']], dead: [2] });

    expect(table.seat(0).plays('skip').position.asked).toEqual(asked);
    expect(table.seat(2).tries.nopes()).toBe(asked.includes(2) ? null : 'not-asked');
  });
});
