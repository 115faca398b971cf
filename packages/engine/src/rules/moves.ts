import { type Fact, type Move, type Refusal, refusal } from '@ninelives/events';
import { PROMPTS } from '../prompts/index.ts';
import type { Answer } from '../prompts/prompt.ts';
import type { Game } from '../state/game.ts';
import { mayInterrupt } from './plays.ts';

const answerOf = ({ prompt }: Game, move: Move) =>
  (prompt ? PROMPTS[prompt.kind].answers[move.type] : undefined) as Answer<Move['type']> | undefined;

export const notPlaying = ({ status }: Game): Refusal => refusal(status === 'lobby' ? 'not-started' : 'match-over');

/** Why the seat may not make this move now, or null if it may. `decide` and `legal` both ask this. */
export function checkMove(game: Game, seat: number, move: Move): Refusal | null {
  const { prompt } = game;
  if (!prompt) return notPlaying(game);
  if (!(seat in game.seats)) return refusal('not-seated');
  if (game.answered.includes(seat)) return refusal('stale-prompt');
  if (!prompt.seats.includes(seat) && !(move.type === 'play' && mayInterrupt(game, seat, move.cards))) {
    return refusal('not-asked');
  }
  const answer = answerOf(game, move);
  return answer ? (answer.check?.(game, seat, move) ?? null) : refusal('wrong-move');
}

/** The direct outcome of a move that has passed its check. */
export function moveFacts(game: Game, seat: number, move: Move): Fact[] {
  const answer = answerOf(game, move);
  if (!answer) throw new Error(`An unchecked move was recorded: ${move.type}`);
  return answer.facts(game, seat, move);
}
