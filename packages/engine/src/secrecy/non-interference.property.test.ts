import { deepStrictEqual } from 'node:assert';
import { afterAll, describe, expect } from 'vitest';
import { conceivableMoves } from '../../test/conceivable-moves.ts';
import { forEveryTable } from '../../test/properties.ts';
import { created, randomFrom, randomLog, randomMatch, viewersOf } from '../../test/random-match.ts';
import { cardsNeededFor, dealAgain, rightlyShown, withOtherSecrets, withOtherSeed } from '../../test/twins.ts';
import { pick } from '../chance/random.ts';
import { dueAt } from '../clock/schedule.ts';
import { decide } from '../machine/decide.ts';
import { evolve } from '../state/evolve.ts';
import { perspectiveOf } from './perspectives.ts';
import { redact } from './redact.ts';
import { viewOf } from './view.ts';

/** All that reaches a viewer from one decision, and how the moves that it might try next are answered. */
function observed({ game, events }, knew, viewer, attempts) {
  const seen = events.map((event) => redact(event, viewer));
  const command = { type: 'move', at: game.at, seat: viewer, prompt: game.prompt?.id, by: 'player' };
  return {
    seen,
    view: viewOf(seen.reduce(evolve, knew), viewer),
    prompt: game.prompt,
    nextAutomaticMove: dueAt(game),
    refusals: attempts.map((move) => decide(game, { ...command, move }).refused),
  };
}

function attemptsOf(game, viewer, random) {
  if (viewer === null) return [];
  const { plays, answers } = conceivableMoves(game, viewer, random);
  const aimed = viewOf(game, viewer).legal.filter((move) => move.target !== undefined);
  const somePlay = () => pick(aimed.length > 0 ? aimed : plays, random);
  return [pick(plays, random), pick(answers, random), { ...somePlay(), target: random.below(game.seats.length) }];
}

/** Plays a twin beside the match for as long as it can follow, then makes another. */
function compareWithTwins(settings, viewer, tally) {
  const random = randomFrom(`twins:${settings.seed}`);
  const steps = [...randomMatch(settings)].filter(({ before }) => before.game.status === 'playing');
  let twin = null;

  for (const { before, command, events, after } of steps) {
    const knew = perspectiveOf(before, viewer);
    const follow = (game) => decide(game, withOtherSecrets(game, command, viewer, random));
    const matches = (outcome) =>
      outcome?.events && rightlyShown(outcome.events, viewer) === rightlyShown(events, viewer);
    const about = { seat: command.seat, cards: cardsNeededFor(before.game, command.move) };

    let outcome = twin && follow(twin);
    if (!matches(outcome)) outcome = follow(withOtherSeed(dealAgain(before.game, knew, viewer, random, about), random));
    expect(outcome.refused).toBeUndefined();
    twin = matches(outcome) ? outcome.game : null;
    tally.steps++;
    if (!twin) continue;

    const attempts = attemptsOf(after.game, viewer, random);
    deepStrictEqual(
      observed(outcome, knew, viewer, attempts),
      observed({ game: after.game, events }, knew, viewer, attempts),
    );
    tally.compared++;
  }
}

describe('two matches that differ only in what a viewer has not seen', () => {
  // A step is passed over when it rightly shows the viewer a card that differs. That must stay the exception.
  const tally = { steps: 0, compared: 0 };
  afterAll(() => expect(tally.compared).toBeGreaterThanOrEqual(0.8 * tally.steps));

  forEveryTable('begin alike for it, but for the commitment', (settings) => {
    const random = randomFrom(`deal:${settings.seed}`);
    const first = created(settings);
    const dealt = randomLog(settings).find(({ type }) => type === 'dealt');
    const faceDown = (cards) => cards.map(() => null);

    for (const viewer of viewersOf({ seats: dealt.hands })) {
      const hands = dealt.hands.map((hand, seat) => (seat === viewer ? hand : faceDown(hand)));
      const other = dealAgain(dealt, { hands, drawPile: faceDown(dealt.drawPile) }, viewer, random);
      expect(other).not.toEqual(dealt);
      expect(redact(other, viewer)).toStrictEqual(redact(dealt, viewer));
      expect({ ...redact(withOtherSeed(first, random), viewer), commitment: first.commitment }).toStrictEqual(
        redact(first, viewer),
      );
    }
  });

  forEveryTable('give a seat the same events, views, prompts and refusals', (settings) => {
    compareWithTwins(settings, settings.seed % settings.seats, tally);
  });

  forEveryTable('give a spectator the same events, views and prompts', (settings) => {
    compareWithTwins(settings, null, tally);
  });
});
