import type { Fact, UnchainedEvent } from '@ninelives/events';
import { type Halt, haltAfter, stepFacts, stepsLeft } from '../rules/actions.ts';
import { evolveAll } from '../state/evolve.ts';
import type { Game } from '../state/game.ts';

/** One decision in the making. */
export interface Decision {
  game: Game;
  events: UnchainedEvent[];
  /** Where the steps of an action have stopped, if they have not run to their end. */
  halt: Halt | null;
}

/** Gives facts their place in the log and folds them in at once, so that later guards see them. */
export function recorded({ game, events }: Decision, at: number, facts: readonly Fact[]): Decision {
  const fresh = facts.map((fact, index) => ({ seq: game.seq + 1 + index, at, ...fact }));
  return { game: evolveAll(game, fresh), events: [...events, ...fresh], halt: null };
}

/** Takes the steps that are left of the pending action, until one of them asks or draws. */
export function performed(start: Decision, at: number): Decision {
  const action = start.game.pending;
  if (!action) throw new Error('No action is under way.');
  let decision = start;
  for (const step of stepsLeft(start.game)) {
    decision = recorded(decision, at, stepFacts(decision.game, action, step));
    const halt = haltAfter(decision.game, step);
    if (halt) return { ...decision, halt };
  }
  return decision;
}
