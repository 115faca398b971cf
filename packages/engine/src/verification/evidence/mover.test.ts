import { KITTEN } from '@ninelives/events';
import { describe, expect, it } from 'vitest';
import { AT, dealt, dispute, inWords } from '../../../test/disputes.ts';

describe('"I never played that"', () => {
  const safe = (hands = [[], [], []], edition) => dealt(hands, [...Array(9).fill('skip'), KITTEN, KITTEN], edition);
  const ada = (table, outside) => dispute(table, 0, 'not-my-move', outside);

  it("tells the player's own move from the clock's", () => {
    expect(ada(safe().seat(0).draws()).sentence).toBe('No: this move was sent with the token of Ada.');
    expect(ada(safe().timeOut()).sentence).toBe('Yes: the clock made this move for Ada, 0 ms after the deadline.');
  });

  it('says since when, and why, a bot had the seat', () => {
    const round = (table) => table.timeOut().seat(1).draws().seat(2).draws();

    expect(ada(safe().run({ type: 'leave', seat: 0 }).timeOut()).figures).toMatchObject([
      { why: 'left', awaySince: 7 },
    ]);
    expect(ada(round(round(safe())).timeOut()).figures).toMatchObject([{ by: 'bot', why: 'timeouts', awaySince: 17 }]);
  });

  it('does not say that a player left who was removed', () => {
    const annotations = [{ type: 'replaced', seq: 7, at: AT, seat: 0, reason: 'removed' }];

    expect(ada(safe().run({ type: 'leave', seat: 0 }).timeOut(), { annotations }).sentence).toBe(
      'Yes: a bot made this move, because Ada had been removed from the table.',
    );
  });

  it("judges the gift in another's Favor, and not the pass before it", () => {
    const table = safe([['favor'], ['skip'], []])
      .seat(0)
      .plays('favor', { target: 1 })
      .allPass()
      .timeOut();

    expect(dispute(table, 1, 'not-my-move')).toMatchObject({
      answer: 'yes',
      figures: [{ move: { type: 'give' } }, {}],
    });
  });

  it('says so when the clock finished what the player began', () => {
    expect(
      ada(
        safe([['dig-deeper'], [], []], 'zombie')
          .seat(0)
          .plays('dig-deeper')
          .timeOut(),
      ).answer,
    ).toBe('partly');
  });

  it("does not answer for another's move with the seat's own from before", () => {
    expect(ada(safe().timeOut().seat(1).draws()).sentence).toBe('This was no move of Ada: it was one of Bo.');
  });

  it('adds that the move which the player did send lost to the clock', () => {
    const refusals = [{ seat: 0, prompt: 1, move: { type: 'draw' }, code: 'stale-prompt', receivedAt: AT + 29_990 }];

    expect(inWords(ada(safe().timeOut(), { refusals }).details[0])).toContain('10 ms before the deadline');
  });
});
