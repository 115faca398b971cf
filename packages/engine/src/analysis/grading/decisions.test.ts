import { describe, expect, it } from 'vitest';
import { KITTEN } from '../../../test/given.ts';
import { logFrom } from '../../../test/staged-log.ts';
import { Retrospect } from '../retrospect.ts';
import { choicesOf, decisionsOf, judge } from './decisions.ts';
import { gradeOf } from './grades.ts';
import { reasonFor } from './reasons.ts';

const CATS = ['tacocat', 'beard-cat', 'rainbow-cat', 'cattermelon', 'hairy-potato-cat'];
const SAFE = [...CATS, ...CATS];

/** Seat 0's last decision, with the pile topped up to be a usual one. */
function lastDecision(rules, { hands, top = [], rest = [...SAFE, KITTEN] }, play) {
  const match = new Retrospect(logFrom(rules, { hands, drawPile: [...top, ...rest] }, play), 0);
  return judge(match, choicesOf(match).at(-1), 1200);
}

const SERIOUS = expect.stringMatching(/mistake|blunder/);
const looks = (table) => table.seat(0).plays('see-the-future').allPass();

describe('a planted blunder gets its grade, the better move and the reason:', () => {
  it('drawing a kitten that it saw, with a Skip in hand, though a Favor would have helped too', () => {
    const position = {
      hands: [
        ['see-the-future', 'favor', 'skip'],
        ['defuse', 'nope', 'attack'],
      ],
      top: [KITTEN],
      rest: SAFE,
    };

    expect(lastDecision('original', position, (table) => looks(table).seat(0).draws())).toMatchObject({
      grade: 'blunder',
      best: { type: 'play', cards: ['skip'] },
      reason: { key: 'reason.kittenOnTop', cards: ['skip'] },
      habit: 'risky-draw',
    });
  });

  it('answering a Favor with its only Defuse', () => {
    const position = {
      hands: [
        ['defuse', 'tacocat', 'attack'],
        ['defuse', 'favor'],
      ],
    };
    const play = (table) =>
      table.seat(0).draws().seat(1).plays('favor', { target: 0 }).allPass().seat(0).gives('defuse');

    expect(lastDecision('original', position, play)).toMatchObject({
      grade: SERIOUS,
      best: { type: 'give', card: expect.stringMatching(/tacocat|attack/) },
      reason: { key: 'reason.keepSaver', name: 'defuse' },
    });
  });

  it('exploding with a saver in hand, which loses all that there was', () => {
    const position = { hands: [['defuse'], ['defuse']], top: [KITTEN], rest: SAFE };
    const decision = lastDecision('original', position, (table) => table.seat(0).draws().seat(0).explodes());

    expect(decision).toMatchObject({ grade: 'blunder', best: { type: 'defuse' }, reason: { key: 'reason.stayAlive' } });
    expect(decision.loss).toBeCloseTo(decision.chance, 3);
  });

  it('drawing a sure kitten when five different cards would take back its Defuse', () => {
    const position = { hands: [['defuse', ...CATS], ['defuse']], top: [KITTEN, 'tacocat'], rest: CATS };
    const play = (table) => table.seat(0).draws().seat(0).defuses().seat(0).hides(1).seat(1).draws().seat(0).draws();

    expect(lastDecision('original', position, play)).toMatchObject({
      grade: 'blunder',
      reason: { key: 'reason.takeBack', name: 'defuse' },
    });
  });

  it('altering the future so that the kitten stays on top', () => {
    const position = { hands: [['alter-the-future'], ['defuse']], top: [KITTEN], rest: SAFE };
    const play = (table) => table.seat(0).plays('alter-the-future').allPass().seat(0).alters(0, 2, 1);

    expect(lastDecision('party', position, play)).toMatchObject({
      grade: 'blunder',
      reason: { key: 'reason.ownKitten' },
    });
  });

  it('letting three alike take its only Defuse', () => {
    const position = {
      hands: [
        ['defuse', 'nope'],
        ['defuse', 'favor', 'favor', 'favor'],
      ],
    };
    const play = (table) =>
      table.seat(0).draws().seat(1).plays(['favor', 'favor', 'favor'], { target: 0, name: 'defuse' }).seat(0).passes();

    expect(lastDecision('original', position, play)).toMatchObject({
      grade: SERIOUS,
      best: { type: 'nope' },
      reason: { key: 'reason.stopTheft', whom: 1 },
    });
  });
});

it('the right move is the best, with no loss and no advice', () => {
  const position = { hands: [['see-the-future', 'skip'], ['defuse']], top: [KITTEN], rest: SAFE };
  const decision = lastDecision('original', position, (table) => looks(table).seat(0).plays('skip'));

  expect(decision).toMatchObject({ grade: 'best', loss: 0, best: decision.move, advice: null, reason: null });
});

it('looking again at a kitten that it saw is blamed for the wasted look, and not for a draw that it has not made', () => {
  const hands = [['see-the-future', 'see-the-future', 'shuffle', 'skip'], []];
  const log = logFrom('original', { hands, drawPile: [KITTEN, ...SAFE] }, (table) => looks(looks(table)));
  const match = new Retrospect(log, 0);
  const { seq, move: played } = choicesOf(match).at(-1);
  const best = { type: 'play', cards: ['shuffle'] };

  expect(reasonFor({ known: match.before(seq), seat: 0, risk: match.riskBefore(seq), played, best })).toEqual({
    key: 'reason.keepCards',
    cards: ['see-the-future'],
  });
});

it('a draw gets the same grade whether or not it turns out to be a kitten', () => {
  const hands = [['defuse', 'skip'], ['defuse']];
  const draws = (table) => table.seat(0).draws();

  expect(lastDecision('original', { hands, top: [KITTEN], rest: SAFE }, draws)).toEqual(
    lastDecision('original', { hands }, draws),
  );
});

it('a card that cannot be played is no alternative: one card is left, so Dig Deeper is not', () => {
  const log = logFrom('zombie', { hands: [['dig-deeper'], []], drawPile: [KITTEN] }, (table) =>
    table.seat(0).draws().seat(0).explodes(),
  );

  expect([...decisionsOf(log, 0)]).toEqual([]);
});

it("a move of the clock's is not the player's decision", () => {
  const log = logFrom('original', { hands: [['skip'], []], drawPile: [KITTEN] }, (table) => table.timeOut());

  expect([...decisionsOf(log, 0)]).toEqual([]);
});

it.each([
  ['best', 0, 0.01, 0.01, 0.5],
  ['good', 0.01, 0.01, 0.02, 0.5],
  ['unclear', 0.01, 0.1, 0.11, 0.5],
  ['unclear', 0.2, 0.25, 0.45, 0.5],
  ['unclear', 0, 0.001, 0.001, 0],
  ['inaccuracy', 0.04, 0.01, 0.05, 0.5],
  ['inaccuracy', 0.2, 0.19, 0.39, 0.5],
  ['mistake', 0.1, 0.03, 0.13, 0.5],
  ['blunder', 0.04, 0.01, 0.05, 0.1],
])(
  '%s: a loss of %f ± %f, where no move is ahead by more than %f, of a chance of %f',
  (grade, value, margin, worst, chance) => {
    expect(gradeOf({ value, margin }, worst, chance)).toBe(grade);
  },
);
