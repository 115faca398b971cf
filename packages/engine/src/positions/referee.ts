import { type Move, moveSchema, type RefusalCode } from '@ninelives/events';
import { decide, type Outcome } from '../machine/decide.ts';
import { isWindow } from '../rules/prompts.ts';
import type { Game } from '../state/game.ts';
import { type Position, positionOf } from './position.ts';

export type Verdict = { position: Position } | { refused: RefusalCode };

const play = (game: Game, seat: number, move: Move): Outcome =>
  decide(game, { type: 'move', at: game.at, seat, prompt: game.prompt?.id ?? 0, move, by: 'player' });

/** The first seat that an open Nope or Clairvoyance window still asks. */
export const nextInWindow = ({ prompt }: Game): number | undefined =>
  prompt && isWindow(prompt.kind) ? prompt.seats[0] : undefined;

function passAll(game: Game): Game | RefusalCode {
  const seat = nextInWindow(game);
  if (seat === undefined) return game;
  const outcome = play(game, seat, { type: 'pass' });
  return outcome.refused ? outcome.refused.code : passAll(outcome.game);
}

function attempt(game: Game, written: unknown): Game | RefusalCode {
  const { seat, ...fields }: Record<string, unknown> = typeof written === 'object' ? { ...written } : {};
  if (fields.type === 'pass-all' && Object.keys(fields).length === 1) return passAll(game);
  const move = moveSchema.safeParse(fields);
  if (!move.success || typeof seat !== 'number') return 'malformed-move';
  const outcome = play(game, seat, move.data);
  return outcome.refused ? outcome.refused.code : outcome.game;
}

/** Rules on each move in turn, going on after a refusal. A move is `{seat, …}` or `{type: 'pass-all'}`, unchecked. */
export function refereeMoves(start: Game, moves: readonly unknown[]): Verdict[] {
  let game = start;
  return moves.map((move) => {
    const next = attempt(game, move);
    if (typeof next === 'string') return { refused: next };
    game = next;
    return { position: positionOf(game) };
  });
}
