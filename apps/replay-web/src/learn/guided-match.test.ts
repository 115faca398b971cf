import { hasEnded, legalMoves } from '@ninelives/engine';
import { describe, expect, it } from 'vitest';
import { afterLearner, afterTutor, awaitsTutor, begin } from './guided-match.ts';
import { LEARNER, LESSONS } from './lessons.ts';

function answered(match, move) {
  let next = afterLearner(match, move);
  while (awaitsTutor(next)) next = afterTutor(next);
  return next;
}

const taught = (lessons) => lessons.map(({ move }) => move).reduce(answered, begin('Ada'));

describe('the guided match', () => {
  it('teaches a draw, a Nope, a pair, a kitten and a Defuse, and ends in a win', () => {
    const { log, game } = taught(LESSONS);

    const own = log.filter(({ seat, by }) => seat === LEARNER && by).map(({ type }) => type);
    expect(own).toEqual(['drew', 'noped', 'played', 'drew', 'defused', 'hid']);
    expect(log.find(({ type }) => type === 'stole').card).toBe('defuse');
    expect(game.winner).toBe(LEARNER);
  });

  it('makes no move but the lesson’s', () => {
    const before = taught(LESSONS.slice(0, 2));

    expect(afterLearner(before, { type: 'draw' })).toEqual({ ...before, hasStrayed: true });
  });

  it.each([1, 2, 3])('is played to an end when the kitten goes under %i cards instead', (depth) => {
    let match = answered(taught(LESSONS.slice(0, -1)), { type: 'hide', positions: [depth] });
    for (let moves = 0; moves < 10 && !hasEnded(match.game); moves++) {
      match = answered(match, legalMoves(match.game, LEARNER)[0]);
    }

    expect(match.game.status).toBe('finished');
  });
});
