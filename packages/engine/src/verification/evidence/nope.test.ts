import { describe, expect, it } from 'vitest';
import { AT, dealt, dispute, inWords } from '../../../test/disputes.ts';

describe('"I Noped in time"', () => {
  const attacked = (hand = ['nope', 'nope']) =>
    dealt([['attack', 'nope'], hand, ['nope', 'skip']])
      .seat(0)
      .plays('attack');
  const nopeAt = (table, seat, ms) =>
    table.run({ type: 'move', at: AT + ms, seat, prompt: 2, move: { type: 'nope' }, by: 'player' });
  const sent = (ms, fields = {}) => ({
    ...{ seat: 1, prompt: 2, move: { type: 'nope' }, code: 'stale-prompt', receivedAt: AT + ms },
    ...fields,
  });
  const bo = (table, ...refusals) => dispute(table, 1, 'noped-in-time', { refusals });

  it('was late if it came after the deadline and the clock had moved', () => {
    expect(bo(attacked().timeOut(), sent(4250))).toMatchObject({
      answer: 'no',
      sentence: 'No: the Nope of Bo arrived 250 ms after the deadline.',
      figures: [{ type: 'refusal', cause: 'late', deadline: AT + 4000, closedBy: { seq: 9, by: 'clock', seat: 1 } }],
    });
  });

  it("is the server's fault if it came before the deadline and the clock still won", () => {
    expect(bo(attacked().timeOut(), sent(3999))).toMatchObject({ answer: 'yes', figures: [{ cause: 'delayed' }] });
  });

  it('does not blame the server for a Nope that the seat never held', () => {
    expect(bo(attacked(['skip']).timeOut(), sent(3999))).toMatchObject({
      answer: 'no',
      sentence: 'No: Bo sent a Nope for this window, but held none.',
      figures: [{ cause: 'illegal' }],
    });
  });

  it("was beaten if another seat's Nope came first", () => {
    expect(bo(nopeAt(attacked(), 2, 1000).allPass(), sent(1040)).sentence).toBe(
      'No: the Nope of Cy closed the window first, 40 ms apart from that of Bo, who kept the card.',
    );
  });

  it('counted if it is in the log, whatever became of a second click', () => {
    expect(bo(nopeAt(attacked(), 1, 1000).allPass(), sent(1090))).toMatchObject({
      sentence: 'Yes, and it counted: the Nope of Bo was accepted, and the play was cancelled.',
      figures: [{ cause: 'double-click' }],
    });
  });

  it('says who overturned a Nope that counted', () => {
    expect(bo(attacked().seat(1).nopes().seat(0).nopes().allPass()).sentence).toContain('but Ada answered it');
  });

  it("came too late after the seat's own pass, or its bot's", () => {
    const away = attacked().run({ type: 'leave', seat: 1 }).timeOut().allPass();

    expect(bo(attacked().allPass(), sent(90)).sentence).toContain('Bo had already passed');
    expect(dispute(away, 1, 'noped-in-time', { at: 'played', refusals: [sent(100)] }).figures[0].cause).toBe(
      'bot-first',
    );
  });

  it('names the pause that refused it, unless it was sent again afterwards', () => {
    const inThePause = sent(500, { code: 'paused' });

    expect(bo(attacked().timeOut(), inThePause)).toMatchObject({
      answer: 'no',
      sentence: 'No: the Nope of Bo arrived while the match was paused, so it was refused and cost no card.',
    });
    expect(bo(nopeAt(attacked(), 1, 1000).allPass(), inThePause).answer).toBe('yes');
  });

  it('is held to the deadline as an outage extended it', () => {
    const table = attacked()
      .run({ type: 'extend', at: AT + 60_000 })
      .timeOut();

    expect(bo(table, sent(64_010)).figures).toMatchObject([{ cause: 'late', deadline: AT + 64_000 }]);
  });

  it('finds none in a window to which the seat sent nothing, whatever was refused elsewhere', () => {
    const table = dealt([['attack'], ['nope', 'favor'], ['shuffle', 'skip']], Array(4).fill('skip'));
    table.seat(0).plays('attack').timeOut().seat(1).draws().seat(1).draws().seat(2).plays('shuffle').timeOut();
    const { prompt } = table.events.findLast(({ kind }) => kind === 'nope');
    const decoys = [sent(4250), sent(9000, { prompt, move: { type: 'pass' } }), sent(9000, { prompt, seat: 0 })];

    const judged = bo(table, ...decoys);

    expect(judged).toMatchObject({
      sentence: 'No: no Nope from Bo arrived for this window.',
      figures: [{ type: 'no-refusal' }],
    });
    expect(inWords(judged.details[0])).toBe('The clock passed for Bo at the deadline.');
  });

  it('does not say that none arrived when the refused moves of that time are gone', () => {
    expect(dispute(attacked().timeOut(), 1, 'noped-in-time', { refusalsSince: AT + 5000 }).answer).toBe('unproven');
  });

  it('says so when there was nothing to Nope', () => {
    expect(
      bo(
        dealt([[], ['nope'], []])
          .seat(0)
          .draws(),
      ).sentence,
    ).toBe('No: this action had no Nope window.');
    expect(dispute(attacked().allPass(), 0, 'noped-in-time').sentence).toContain('Ada had no right to Nope');
    expect(bo(attacked().allPass(), sent(50, { prompt: 3, code: 'wrong-move' })).sentence).toContain(
      'no window was open',
    );
  });
});
