import { describe, expect, it } from 'vitest';
import { given, KITTEN } from '../../test/given.ts';

import { dueAt, dueCommand } from './schedule.ts';

const drawPile = ['tacocat', 'tacocat', 'tacocat', 'tacocat', 'beard-cat', KITTEN];
const owingFive = () => given('original', { hands: [['see-the-future'], []], drawPile, owed: 5 });
const isAway = (table) => table.view(null).seats[0].away;

describe('a seat is away', () => {
  it('once two of its turn prompts in a row run out', () => {
    const table = owingFive();

    expect(isAway(table.timeOut())).toBe(false);
    expect(isAway(table.timeOut())).toBe(true);
    expect(table.eventsOf('departed')).toMatchObject([{ seat: 0, reason: 'timeouts' }]);
  });

  it('not if its player moved in between', () => {
    expect(isAway(owingFive().timeOut().seat(0).draws().timeOut())).toBe(false);
    expect(isAway(owingFive().timeOut().seat(0).plays('see-the-future').timeOut())).toBe(false);
  });

  it('not for other prompts that run out', () => {
    const table = given('original', { hands: [['defuse'], []] });

    expect(isAway(table.timeOut().timeOut().timeOut())).toBe(false);
  });

  it('from "leave" to "back", and saying either twice changes nothing', () => {
    const table = owingFive();

    expect(isAway(table.run({ type: 'leave', seat: 0 }))).toBe(true);
    expect(table.run({ type: 'leave', seat: 0 }).latest).toEqual([]);
    expect(isAway(table.run({ type: 'back', seat: 0 }))).toBe(false);
    expect(table.run({ type: 'back', seat: 0 }).latest).toEqual([]);
    expect(table.refusalOf({ type: 'leave', seat: 2 })).toBe('not-seated');
  });

  it('until its player moves, and then it may miss one turn again', () => {
    const table = owingFive().timeOut().timeOut();

    expect(isAway(table.seat(0).draws())).toBe(false);
    expect(isAway(table.timeOut())).toBe(false);
  });
});

describe('a bot', () => {
  it('moves for an away seat after its pause, and for no other', () => {
    const table = owingFive();
    expect(dueAt(table.game)).toBe(30_000);
    expect(table.refusalOf({ type: 'move', seat: 0, prompt: 1, move: { type: 'draw' }, by: 'bot' })).toBe(
      'not-automated',
    );

    table.run({ type: 'leave', seat: 0 });

    expect(dueCommand(table.perspectives, 899)).toBeNull();
    expect(table.run(dueCommand(table.perspectives, 900)).latest[0]).toMatchObject({ seat: 0, by: 'bot' });
    expect(isAway(table)).toBe(true);
  });

  it('finishes with the kitten of a player who left while holding it', () => {
    const table = given('original', { hands: [['defuse'], []], drawPile: [KITTEN, 'skip'] });

    table.seat(0).draws().run({ type: 'leave', seat: 0 }).timeOut().timeOut();

    expect(table.position.drawPile.toSorted()).toEqual([KITTEN, 'skip']);
    expect(table.position).toMatchObject({ turn: 1, prompt: 'turn' });
  });
});
