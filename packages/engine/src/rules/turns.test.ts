import { describe, expect, it } from 'vitest';
import { given, KITTEN } from '../../test/given.ts';

describe('a turn', () => {
  it('ends with a draw from the top, and the next seat owes one', () => {
    const table = given('original', { hands: [[], []], drawPile: ['skip', 'favor', KITTEN] });

    table.seat(0).draws();

    expect(table.position).toMatchObject({ hands: [['skip'], []], drawPile: ['favor', KITTEN], turn: 1, owed: 1 });
    expect(table.latest).toEqual([
      { seq: 6, at: 0, type: 'drew', seat: 0, card: 'skip', by: 'player', move: { type: 'draw' } },
      { seq: 7, at: 0, type: 'advanced', seat: 1, owed: 1, attacked: false },
      { seq: 8, at: 0, type: 'asked', prompt: 2, kind: 'turn', seats: [1], deadline: 30_000 },
    ]);
  });

  it('takes any number of cards before the draw', () => {
    const table = given('original', { hands: [['shuffle', 'see-the-future', 'shuffle'], []] });

    table.seat(0).plays('shuffle').seat(0).plays('see-the-future').seat(0).plays('shuffle');

    expect(table.position).toMatchObject({ turn: 0, owed: 1, discard: ['shuffle', 'see-the-future', 'shuffle'] });
  });

  it('goes up the seat numbers, round the table and past the dead', () => {
    const table = given('zombie', { hands: [[], [], [], []], drawPile: ['skip', KITTEN], dead: [0, 3], turn: 2 });

    expect(table.seat(2).draws().position.turn).toBe(1);
  });

  it('is not open to another seat', () => {
    const table = given('original', { hands: [[], ['skip', 'skip']] });

    expect(table.seat(1).tries.draws()).toBe('not-asked');
    expect(table.seat(1).tries.plays('skip')).toBe('not-asked');
    expect(table.seat(1).tries.plays(['skip', 'skip'], { target: 0 })).toBe('not-asked');
    expect(table.seat(2).tries.draws()).toBe('not-seated');
  });

  it('draws once for a double click, even with two turns owed', () => {
    const table = given('original', { hands: [[], []], drawPile: ['skip', KITTEN], owed: 2 });
    const click = { type: 'move', seat: 0, prompt: table.game.prompt.id, move: { type: 'draw' }, by: 'player' };

    expect(table.run(click).refusalOf(click)).toBe('stale-prompt');
  });

  it.each([
    ['original', ['tacocat', 'defuse', 'nope', KITTEN]],
    ['zombie', ['electrocat', 'zombie-kitten', 'nope', 'clairvoyance']],
  ])('in %s takes none of %j alone', (edition, hand) => {
    const table = given(edition, { hands: [hand, []] });

    for (const card of hand) expect(table.seat(0).tries.plays(card)).toBe('not-playable');
  });

  it('refuses a card that is not held, and a field that the card has no use for', () => {
    const { tries } = given('original', { hands: [['skip'], ['attack']] }).seat(0);

    expect(tries.plays('attack')).toBe('card-not-held');
    expect(tries.plays('skip', { target: 1 })).toBe('unused-field');
    expect(tries.plays('skip', { name: 'attack' })).toBe('unused-field');
  });

  it('takes no answer that belongs to another prompt', () => {
    const { tries } = given('original', { hands: [['defuse', 'nope'], []] }).seat(0);

    const answers = [
      tries.defuses(),
      tries.explodes(),
      tries.hides(0),
      tries.gives('nope'),
      tries.keeps(),
      tries.passes(),
    ];
    expect(answers).toEqual(Array(6).fill('wrong-move'));
  });
});

describe('skipping', () => {
  it('a Skip ends the turn with no draw', () => {
    const table = given('original', { hands: [['skip'], []] });

    expect(table.seat(0).plays('skip').position).toMatchObject({ drawPile: [KITTEN], turn: 1, owed: 1 });
  });

  it('a Skip ends one owed turn, and the seat is still attacked', () => {
    const table = given('original', { hands: [['skip', 'skip'], []], owed: 2 });

    expect(table.seat(0).plays('skip').position).toMatchObject({ turn: 0, owed: 1, attacked: true });
    expect(table.seat(0).plays('skip').position).toMatchObject({ turn: 1, owed: 1, attacked: false });
  });

  it('a Super Skip ends every owed turn', () => {
    const table = given('zombie', { hands: [['super-skip'], []], owed: 6 });

    expect(table.seat(0).plays('super-skip').position).toMatchObject({ turn: 1, owed: 1, attacked: false });
  });
});
