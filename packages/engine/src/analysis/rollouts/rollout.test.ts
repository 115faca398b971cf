import { expect, it } from 'vitest';
import { coachedMatch } from '../../../test/coached-match.ts';
import { given, KITTEN } from '../../../test/given.ts';
import { botInterruption, botMove } from '../../bots/bot.ts';
import { decide } from '../../machine/decide.ts';
import { evolvePerspectives, foldPerspectives, perspectiveOf } from '../../secrecy/perspectives.ts';
import { pairedGap } from './estimates.ts';
import { evaluate } from './evaluator.ts';
import { quickRandom } from './quick-random.ts';
import { Rollout } from './rollout.ts';

function playedInFull(start, luck) {
  const streams = Array.from({ length: 20 }, (_, stream) => quickRandom(luck, stream));
  let table = start;
  for (let { prompt } = table.game; prompt; { prompt } = table.game) {
    const moveOf = (choose) => (seat) => ({
      seat,
      move: choose(table.seats[seat], seat, 'medium', streams[2 * seat + (prompt.kind === 'hide')]),
    });
    const chosen =
      [...table.seats.keys()].map(moveOf(botInterruption)).find(({ move }) => move) ?? moveOf(botMove)(prompt.seats[0]);
    const by = chosen.seat === 0 ? 'player' : 'bot';
    const { events, game } = decide(table.game, { type: 'move', at: 0, prompt: prompt.id, by, ...chosen });
    table = evolvePerspectives(table, events, game);
  }
  return table.game;
}

it.each([
  { edition: 'zombie-en', seats: 5 },
  { edition: 'party', packs: ['imploding'], seats: 4 },
])('a rollout of $edition, for all its short cuts, ends as the match does when played move by move', (settings) => {
  const { log } = coachedMatch(settings);
  const start = foldPerspectives(log.slice(0, log.findIndex(({ type }) => type === 'asked') + 1));

  for (let luck = 0; luck < 4; luck++) {
    const rollout = new Rollout({ game: start.game, knownTo: (seat) => perspectiveOf(start, seat) }, luck);
    rollout.playUntil(Number.POSITIVE_INFINITY);
    const { winner, discard, hands } = playedInFull(start, luck);

    expect(rollout.game).toMatchObject({ winner, discard, hands });
  }
});

it('the evaluator shares one win among the living, and ranks a saver over a Skip over a cat', () => {
  const drawPile = [...Array(4).fill('beard-cat'), ...Array(4).fill('rainbow-cat'), KITTEN, KITTEN];
  const chancesWith = (card) =>
    evaluate(given('original', { hands: [[card], ['nope'], ['attack'], []], dead: [3], drawPile }).game);
  const [saver, skip, cat] = ['defuse', 'skip', 'tacocat'].map(chancesWith);

  expect([saver.reduce((sum, chance) => sum + chance), saver[3]]).toEqual([expect.closeTo(1), 0]);
  expect(saver[0]).toBeGreaterThan(skip[0]);
  expect(skip[0]).toBeGreaterThan(cat[0]);
});

it('a gap that a few lucky worlds could make stays within its margin', () => {
  const { value, margin } = pairedGap([1, 1, 0, 0, 0, 0, 0, 1], [0, 0, 0, 0, 0, 1, 0, 0]);

  expect(value).toBe(0.25);
  expect(margin).toBeGreaterThan(value);
  expect(pairedGap([1, 1], [1, 1]).margin).toBeGreaterThan(0);
});
