import { describe, expect, it } from 'vitest';
import { coachedMatch, matchWithSwerve } from '../../test/coached-match.ts';
import { KITTEN } from '../../test/given.ts';
import { created, randomMatch } from '../../test/random-match.ts';
import { redact } from '../secrecy/redact.ts';
import { ENGLISH_PHRASES } from './english.ts';
import { pairedGap } from './estimates.ts';
import { adviceOf, storyOf } from './phrases.ts';
import { reviewOf } from './review.ts';
import { stepsOf } from './steps.ts';

const SEAT = { seat: 0, truth: false };
const review = (log, standpoint = SEAT, effort = 0.01) => [...reviewOf(log, standpoint, effort)].at(-1);

describe('a review', () => {
  const { log } = coachedMatch({ edition: 'zombie', seats: 3 });
  const stages = [...reviewOf(log, SEAT, 0.01)];
  const whole = stages.at(-1);

  it('is the same without the seed and the hidden cards', () => {
    expect(review(log.map((event) => redact(event, 0)))).toEqual(whole);
  });

  it('uses the hidden cards only when asked for the truth, and never the seed', () => {
    const truth = review(log, { seat: 0, truth: true });

    expect(truth.chances).not.toEqual(whole.chances);
    expect(review(log.with(0, { ...log[0], seed: '00'.repeat(32) }), { seat: 0, truth: true })).toEqual(truth);
  });

  it('fills in step by step, and says that it is whole only at the end', () => {
    const progress = stages.map((stage) => stage.progress);

    expect(progress).toEqual(progress.toSorted());
    expect(progress.indexOf(1)).toBe(stages.length - 1);
    expect(stages[0].chances.length).toBeLessThan(whole.chances.length);
  });

  it('shares out each chance among the seats, with a margin, from the deal to the result', () => {
    const [result, ...sampled] = whole.chances.toReversed();

    expect(result).toMatchObject({ seq: log.at(-1).seq, seats: { [log.at(-1).seat]: { value: 1, margin: 0 } } });
    expect(sampled.at(-1).seq).toBe(log.find(({ type }) => type === 'asked').seq);
    for (const { seats } of sampled) {
      expect(seats.reduce((sum, { value }) => sum + value, 0)).toBeCloseTo(1);
      expect(Math.min(...seats.map(({ margin }) => margin))).toBeGreaterThan(0);
    }
  });

  it('of a match that nobody won is empty', () => {
    expect(review(log.slice(0, 30))).toEqual({ progress: 1, chances: [], turningPoints: [] });
  });
});

describe('drawing a kitten that the seat has seen, with a Skip in hand and no saver,', () => {
  function pointFor(by) {
    const isTrap = ({ prompt, known, hand, owed, seats }) =>
      prompt.kind === 'turn' &&
      known[0]?.index === 0 &&
      known[0].card === KITTEN &&
      owed === 1 &&
      hand.includes('skip') &&
      !hand.includes('zombie-kitten') &&
      hand.length > seats[1].cards;
    const { log, swerves } = matchWithSwerve({
      edition: 'zombie',
      instead: (view) => isTrap(view) && { move: { type: 'draw' }, by },
    });
    return review(log, SEAT, 0.08).turningPoints.find(({ seq }) => seq === swerves[0]);
  }

  it('is put down to choice, and a better move is named', () => {
    const { story, before, after, luck, choice, better } = pointFor('player');

    expect(story).toMatchObject([
      { key: 'deed.drawHolding', who: 0, risk: 1 },
      { key: 'outcome.kitten' },
      { key: 'outcome.exploded' },
    ]);
    expect(after).toEqual({ value: 0, margin: 0 });
    expect(luck + choice).toBeCloseTo(-before.value);
    expect(choice).toBeLessThan(-Math.abs(luck));
    expect(better.move.type).toBe('play');
    expect(better.gain.value).toBeGreaterThan(better.gain.margin);
  });

  it('blames nobody if the clock did it', () => {
    const { story, by, better } = pointFor('clock');

    expect(story.slice(0, 2)).toMatchObject([{ key: 'deed.draw' }, { key: 'by.clock', who: 0 }]);
    expect({ by, better }).toEqual({ by: 'clock', better: null });
  });
});

it('a gap that a few lucky worlds could make stays within its margin', () => {
  const { value, margin } = pairedGap([1, 1, 0, 0, 0, -1, 0, 1]);

  expect(value).toBe(0.25);
  expect(margin).toBeGreaterThan(value);
  expect(pairedGap([0, 0, 0, 0]).margin).toBeGreaterThan(0);
});

it.each(['original', 'zombie-en'])('every step of wild %s matches can be told, with no blank left empty', (edition) => {
  for (let seed = 0; seed < 6; seed++) {
    const settings = { edition, seats: 4, seed };
    const log = [created(settings), ...[...randomMatch(settings)].flatMap(({ events }) => events)];
    const steps = stepsOf(log, { seat: seed % 4, truth: seed > 3 });

    for (const phrase of steps.flatMap((step) => [...storyOf(step), ...(step.own ? [adviceOf(step.own)] : [])])) {
      const blanks = ENGLISH_PHRASES[phrase.key].match(/(?<={{)\w+/g) ?? [];
      expect(
        blanks.filter((blank) => phrase[blank] === undefined),
        phrase.key,
      ).toEqual([]);
    }
  }
});
