import { DEFAULT_CLOCK, type EditionId, type Fact } from '@ninelives/events';
import { seedFromText } from '../chance/random.ts';
import { create } from '../rules/creation.ts';
import { ask } from '../rules/prompts.ts';
import { evolve } from '../state/evolve.ts';
import { type Game, initialGame } from '../state/game.ts';
import type { Position } from './position.ts';

/** A position at a `turn` prompt. */
export type StartingPosition = Pick<Position, 'hands' | 'drawPile'> &
  Partial<Pick<Position, 'discard' | 'dead' | 'turn' | 'owed' | 'attacked'>>;

const happen = (game: Game, fact: Fact): Game => evolve(game, { seq: game.seq + 1, at: game.at, ...fact });

/** The whole state of a match that has reached this position. Its shuffles and steals follow `seed`, any text. */
export function gameFrom(edition: EditionId, position: StartingPosition, seed = ''): Game {
  const { hands, drawPile, discard = [], dead = [], turn = 0, owed = 1, attacked = owed > 1 } = position;
  const created = create({
    match: 'position',
    at: 0,
    edition,
    seats: hands.length,
    clock: DEFAULT_CLOCK,
    visibility: 'unlisted',
    host: null,
    seed: seedFromText(seed),
  });
  const joins = hands.map((_, seat): Fact => ({ type: 'joined', seat, name: `Seat ${seat}`, player: `seat-${seat}` }));
  const dealt = happen(joins.reduce(happen, initialGame(created)), { type: 'dealt', hands, drawPile, turn });
  const game = { ...dealt, discard, dead, owed, attacked };
  return ask(game, 'turn').reduce(happen, game);
}
