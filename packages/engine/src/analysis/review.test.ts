import { describe, expect, it } from 'vitest';
import { coachedMatch } from '../../test/coached-match.ts';
import { KITTEN } from '../../test/given.ts';
import { logFrom } from '../../test/staged-log.ts';
import { redact } from '../secrecy/redact.ts';
import { decisionsOf } from './grading/decisions.ts';
import { reviewOf } from './review.ts';

const SEAT = { seat: 0, truth: false };
const review = (log, standpoint = SEAT, effort = 0.01) => [...reviewOf(log, standpoint, effort)].at(-1);

describe('a review', () => {
  const { log } = coachedMatch({ edition: 'zombie', seats: 2 });
  const stages = [...reviewOf(log, SEAT, 0.01)];
  const whole = stages.at(-1);

  it('is the same without the seed and the hidden cards', () => {
    expect(review(log.map((event) => redact(event, 0)))).toEqual(whole);
  });

  it("for a spectator needs no seat's secrets, and grades nobody", () => {
    const standpoint = { seat: null, truth: false };
    const { chances, ...rest } = review(log, standpoint);

    expect(
      review(
        log.map((event) => redact(event, null)),
        standpoint,
      ).chances,
    ).toEqual(chances);
    expect(rest).toEqual({ progress: 1, decisions: [], steps: [], turningPoints: [], summary: null });
  });

  it('uses the hidden cards only for the chances, only when asked, and never the seed', () => {
    const truth = review(log, { seat: 0, truth: true });

    expect(truth.chances).not.toEqual(whole.chances);
    expect(truth.decisions).toEqual(whole.decisions);
    expect(review(log.with(0, { ...log[0], seed: '00'.repeat(32) }), { seat: 0, truth: true })).toEqual(truth);
  });

  it('starts with the first grade, which is final, and says that it is whole only at the end', () => {
    const progress = stages.map((stage) => stage.progress);

    expect(stages[0].decisions).toEqual([whole.decisions[0]]);
    expect([...decisionsOf(log, 0, 0.01)]).toEqual(whole.decisions);
    expect(progress).toEqual(progress.toSorted());
    expect(progress.indexOf(1)).toBe(stages.length - 1);
  });

  it('shares out each chance among the seats, from the deal to the result', () => {
    const [result, ...sampled] = whole.chances.toReversed();

    expect(result).toMatchObject({ seq: log.at(-1).seq, seats: { [log.at(-1).seat]: { value: 1, margin: 0 } } });
    expect(sampled.at(-1).seq).toBe(log.find(({ type }) => type === 'asked').seq);
    for (const { seats } of sampled) expect(seats.reduce((sum, { value }) => sum + value, 0)).toBeCloseTo(1);
  });

  it('of a match that nobody won is empty', () => {
    expect(review(log.slice(0, 10))).toMatchObject({ progress: 1, decisions: [], chances: [], turningPoints: [] });
  });
});

describe('a player who gives its only Defuse away, sees a kitten, and draws it with a Skip in hand', () => {
  const position = {
    hands: [
      ['defuse', 'see-the-future', 'skip', 'attack'],
      ['favor', 'tacocat'],
    ],
    drawPile: ['beard-cat', 'rainbow-cat', KITTEN, 'cattermelon', 'cattermelon', 'nope', 'shuffle', 'tacocat', 'nope'],
  };
  const log = logFrom('original', position, (table) => {
    table.seat(0).draws().seat(1).plays('favor', { target: 0 }).allPass().seat(0).gives('defuse').seat(1).draws();
    table.seat(0).plays('see-the-future').allPass().seat(0).draws().seat(0).explodes();
  });
  const gift = log.find(({ type }) => type === 'gave').seq;
  const draw = log.find(({ card }) => card === KITTEN).seq;
  const pointAt = ({ turningPoints }, seq) => turningPoints.find((point) => point.seq === seq);
  const reviewed = review(log, SEAT, 0.08);

  it('is told that the gift was its own choice, and no luck', () => {
    const { luck, choice, better, mover } = pointAt(reviewed, gift);

    expect({ luck, mover }).toEqual({ luck: 0, mover: 0 });
    expect(choice).toBeLessThan(-0.1);
    expect(better).toMatchObject({ gain: { value: -choice }, reason: { key: 'reason.keepSaver' } });
  });

  it('loses by the draw just what it had, and none of it to luck', () => {
    const { before, after, luck, choice, rivals, story } = pointAt(reviewed, draw);

    expect({ after, luck, rivals, choice }).toEqual({
      after: { value: 0, margin: 0 },
      luck: 0,
      rivals: 0,
      choice: -before.value,
    });
    expect(story).toMatchObject([{ key: 'drewKitten' }]);
  });

  it('had bad luck in what it saw, and has both blunders in its summary', () => {
    const look = log.find(({ type }) => type === 'foresaw').seq;

    expect(reviewed.steps.find(({ seq, to }) => seq <= look && look <= to).luck).toBeLessThan(0);
    expect(reviewed.summary.worst.map(({ seq }) => seq)).toEqual(expect.arrayContaining([gift, draw]));
  });

  it('is never told, with the true cards, of a gain that is more than it lost', () => {
    const advised = review(log, { seat: 0, truth: true }, 0.08).turningPoints.filter(({ better }) => better);

    expect(advised.length).toBeGreaterThan(0);
    for (const { better, choice } of advised) expect(better.gain.value).toBeLessThanOrEqual(-choice);
  });
});
