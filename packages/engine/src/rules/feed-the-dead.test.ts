import { describe, expect, it } from 'vitest';
import { given } from '../../test/given.ts';

describe('Feed the Dead', () => {
  const hands = [['feed-the-dead', 'attack'], ['skip', 'favor'], [], ['electrocat'], ['vampire-cat']];

  it('makes every other living seat with a card give one to the dead target, in any order', () => {
    const table = given('zombie', { hands, dead: [4] })
      .seat(0)
      .plays('feed-the-dead', { target: 4 })
      .allPass();
    const { prompt } = table.game;
    expect(prompt).toMatchObject({ kind: 'give', seats: [1, 3] });

    expect(table.seat(3).gives('electrocat').game.prompt).toEqual({ ...prompt, seats: [1] });

    expect(table.seat(1).gives('favor').position).toMatchObject({
      hands: [['attack'], ['skip'], [], [], ['vampire-cat', 'electrocat', 'favor']],
      prompt: 'turn',
      turn: 0,
    });
  });

  it('asks no other dead seat', () => {
    const table = given('zombie-en', { hands, dead: [3, 4] });

    expect(table.seat(0).plays('feed-the-dead', { target: 4 }).allPass().position.asked).toEqual([1]);
  });

  it('shows a gift to the giver and the dead seat, and not to the player', () => {
    const table = given('zombie', { hands, dead: [4] })
      .seat(0)
      .plays('feed-the-dead', { target: 4 })
      .allPass();

    table.seat(1).gives('skip');

    expect([0, 1, 4].map((viewer) => table.eventsOf('gave', viewer)[0].card)).toEqual([undefined, 'skip', 'skip']);
  });

  it('may feed the dead seat that plays it, where the dead play', () => {
    const table = given('zombie-en', { hands: [['skip'], [], ['feed-the-dead']], dead: [2] });

    table.seat(2).plays('feed-the-dead', { target: 2 }).allPass().seat(0).gives('skip');

    expect(table.position).toMatchObject({ hands: [[], [], ['skip']], turn: 0, asked: [0] });
  });

  it('does nothing when nobody has a card to give', () => {
    const table = given('zombie', { hands: [['feed-the-dead'], [], []], dead: [2] });

    expect(table.seat(0).plays('feed-the-dead', { target: 2 }).position).toMatchObject({ prompt: 'turn', turn: 0 });
  });

  it('needs a dead seat as its target', () => {
    expect(given('zombie', { hands }).seat(0).tries.plays('feed-the-dead', { target: 4 })).toBe('needs-dead-seat');
    const { tries } = given('zombie', { hands, dead: [4] }).seat(0);
    expect(tries.plays('feed-the-dead', { target: 1 })).toBe('bad-target');
    expect(tries.plays('feed-the-dead')).toBe('bad-target');
  });
});
