import { describe, expect, it } from 'vitest';
import { given, KITTEN } from '../../test/given.ts';
import { dueAt, dueCommand, wakeAt } from './schedule.ts';

/** Seat 0 is a player who has just looked at the pile, and a bot plays for seat 1. */
function afterLook(botsCard, edition = 'zombie') {
  const table = given(edition, { hands: [['see-the-future'], [botsCard]], drawPile: ['skip', KITTEN] });
  return table.seat(0).plays('see-the-future').allPass().run({ type: 'leave', seat: 1 });
}

describe("during a player's turn, a bot", () => {
  const { game, perspectives } = afterLook('shuffle-now');
  const moment = game.askedAt + game.clock.botMs;

  it('plays a Now card after its usual pause, and no sooner', () => {
    expect(dueCommand(perspectives, moment - 1)).toBeNull();
    expect(dueCommand(perspectives, moment)).toMatchObject({ seat: 1, by: 'bot', move: { cards: ['shuffle-now'] } });
  });

  it('is woken at the same moment whatever it holds, and only once', () => {
    const other = afterLook('nope');

    expect([wakeAt(game, game.askedAt), wakeAt(other.game, game.askedAt)]).toEqual([moment, moment]);
    expect(dueCommand(other.perspectives, moment)).toBeNull();
    expect([wakeAt(other.game, moment), dueAt(other.game)]).toEqual([game.prompt.deadline, game.prompt.deadline]);
  });

  it('is not woken if the deck has no Now card', () => {
    const original = afterLook('nope', 'original').game;

    expect(wakeAt(original, original.askedAt)).toBe(original.prompt.deadline);
  });
});
