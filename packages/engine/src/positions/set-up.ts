import {
  DEFAULT_CLOCK,
  type EditionId,
  type Fact,
  IMPLODING_UP,
  isFaceUp,
  KITTEN,
  type RulesChoice,
} from '@ninelives/events';
import { seedFromText } from '../chance/random.ts';
import { uncheckedCreation } from '../rules/creation.ts';
import { ask } from '../rules/prompts.ts';
import { evolve } from '../state/evolve.ts';
import { type Game, initialGame } from '../state/game.ts';
import type { Position } from './position.ts';

/** A position at a `turn` prompt. */
export type StartingPosition = Pick<Position, 'hands' | 'drawPile'> &
  Partial<Pick<Position, 'discard' | 'dead' | 'imploded' | 'turn' | 'direction' | 'owed' | 'attacked'>>;

const happen = (game: Game, fact: Fact): Game => evolve(game, { seq: game.seq + 1, at: game.at, ...fact });

/** The whole state of a match that has reached this position. Its shuffles and steals follow `seed`, any text. */
export function gameFrom(rules: EditionId | RulesChoice, position: StartingPosition, seed = ''): Game {
  const { hands, drawPile, discard = [], dead = [], turn = 0, direction = 1, owed = 1, attacked = owed > 1 } = position;
  const created = uncheckedCreation({
    match: 'position',
    at: 0,
    ...(typeof rules === 'string' ? { edition: rules } : rules),
    seats: hands.length,
    clock: DEFAULT_CLOCK,
    visibility: 'unlisted',
    host: null,
    seed: seedFromText(seed),
  });
  const joins = hands.map((_, seat): Fact => ({ type: 'joined', seat, name: `Seat ${seat}`, player: `seat-${seat}` }));
  const dealt = happen(joins.reduce(happen, initialGame(created)), { type: 'dealt', hands, drawPile, turn });
  const laidOut = dead
    .map((seat) => ({ seat, card: seat === position.imploded ? IMPLODING_UP : KITTEN }) as const)
    .filter(({ card }) => dealt.ruleset.deadKeepHands || card !== KITTEN);
  const game = { ...dealt, faceUp: drawPile.filter(isFaceUp), laidOut, discard, dead, direction, owed, attacked };
  return ask(game, 'turn').reduce(happen, game);
}
