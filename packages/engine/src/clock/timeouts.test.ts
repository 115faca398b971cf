import { describe, expect, it } from 'vitest';
import { given, KITTEN } from '../../test/given.ts';

const SEEDS = Array.from({ length: 30 }, (_, seed) => `${seed}`);
const outcomes = (play) => [...new Set(SEEDS.map(play))].sort();

describe('a deadline', () => {
  it('is 30 s away for a prompt and 4 s for a window', () => {
    const table = given('zombie', { hands: [['see-the-future', 'zombie-kitten'], ['skip']] });
    const timeLeft = () => [table.game.prompt.kind, table.game.prompt.deadline - table.game.at];

    expect(timeLeft()).toEqual(['turn', 30_000]);
    table.seat(0).plays('see-the-future');
    expect(timeLeft()).toEqual(['nope', 4000]);
    table.timeOut().timeOut();
    expect(timeLeft()).toEqual(['kitten', 30_000]);
    table.timeOut();
    expect(timeLeft()).toEqual(['clairvoyance', 4000]);
  });

  it('keeps the clock from moving early, and a late player may still move', () => {
    const table = given('original', { hands: [[], []] });
    const draw = { type: 'move', seat: 0, prompt: 1, move: { type: 'draw' } };

    expect(table.refusalOf({ ...draw, by: 'clock', at: 29_999 })).toBe('not-due');
    expect(table.refusalOf({ ...draw, by: 'clock', at: 30_000 })).toBeNull();
    expect(table.refusalOf({ ...draw, by: 'player', at: 40_000 })).toBeNull();
  });

  it('is extended only once it has passed, and the prompt keeps its id', () => {
    const table = given('original', { hands: [[], []] });

    expect(table.refusalOf({ type: 'extend', at: 29_999 })).toBe('not-due');
    expect(table.run({ type: 'extend', at: 90_000 }).game.prompt).toMatchObject({ id: 1, deadline: 120_000 });
  });
});

describe('when time is up, the clock', () => {
  it('draws on a turn, and the log says that it was the clock', () => {
    const table = given('original', { hands: [['skip'], []], drawPile: ['favor', KITTEN] }).timeOut();

    expect(table.eventsOf('drew')).toMatchObject([{ seat: 0, card: 'favor', by: 'clock', at: 30_000 }]);
  });

  it('passes for every seat that a window still asks', () => {
    const table = given('original', { hands: [['skip'], ['nope'], ['nope'], ['nope']] });

    table.seat(0).plays('skip').seat(2).passes().timeOut();

    expect(table.eventsOf('passed').map(({ seat, by }) => `${seat} ${by}`)).toEqual(['2 player', '1 clock', '3 clock']);
    expect(table.position.turn).toBe(1);
  });

  it.each([
    [['zombie-kitten', 'clone'], ['zombie-kitten'], 'zombie-kitten'],
    [['clone'], ['zombie-kitten'], 'clone'],
    [['clone'], ['skip'], undefined],
  ])('saves the hand %j over the discard %j with %s', (hand, discard, card) => {
    const saver = (seed) => {
      const table = given('zombie', { hands: [hand, []], discard, seed })
        .seat(0)
        .draws()
        .timeOut();
      expect(table.position.dead).toEqual(card ? [] : [0]);
      return table.eventsOf('defused')[0]?.card;
    };

    expect(outcomes(saver)).toEqual([card]);
  });

  it('revives a random dead seat', () => {
    const position = { hands: [['zombie-kitten'], [], [], []], dead: [1, 3] };
    const revived = (seed) =>
      given('zombie', { ...position, seed })
        .seat(0)
        .draws()
        .timeOut()
        .eventsOf('revived')[0].seat;

    expect(outcomes(revived)).toEqual([1, 3]);
  });

  it('hides a kitten anywhere, from the top to the bottom', () => {
    const position = { hands: [['defuse'], []], drawPile: [KITTEN, 'skip', 'skip'] };
    const depth = (seed) =>
      given('original', { ...position, seed })
        .timeOut()
        .timeOut()
        .timeOut()
        .position.drawPile.indexOf(KITTEN);

    expect(outcomes(depth)).toEqual([0, 1, 2]);
  });

  it('gives any card', () => {
    const hands = [['favor'], ['defuse', 'skip']];
    const gift = (seed) =>
      given('original', { hands, seed }).seat(0).plays('favor', { target: 1 }).allPass().timeOut().position.hands[0][0];

    expect(outcomes(gift)).toEqual(['defuse', 'skip']);
  });

  it.each([
    [['skip', 'favor', KITTEN], 'skip'],
    [[KITTEN, 'favor', 'skip'], 'favor'],
  ])('keeps a dug card unless it is a kitten: from %j it draws %s', (drawPile, card) => {
    const table = given('zombie', { hands: [['dig-deeper'], []], drawPile })
      .seat(0)
      .plays('dig-deeper');

    expect(table.timeOut().position.hands[0]).toEqual([card]);
  });
});
