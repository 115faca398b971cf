// How a room or a tournament decides: in steps, each of which gives facts or refuses the whole decision.
import type { ApiErrorCode, RefusalCode } from '@ninelives/events';

export interface StepRefusal {
  code: ApiErrorCode | RefusalCode;
  message?: string;
}

/** Takes the steps in turn, each on the state that the last one left. */
export function takeSteps<State, Fact extends object, Moment extends { at: number }>(
  before: State,
  steps: readonly ((state: State, moment: Moment) => Fact[] | StepRefusal)[],
  moment: Moment,
  evolve: (state: State, event: NoInfer<Fact & { at: number }>) => State,
): (Fact & { at: number })[] | StepRefusal {
  const events: (Fact & { at: number })[] = [];
  let state = before;
  for (const step of steps) {
    const facts = step(state, moment);
    if (!Array.isArray(facts)) return facts;
    for (const fact of facts) {
      const event = { ...fact, at: moment.at };
      events.push(event);
      state = evolve(state, event);
    }
  }
  return events;
}
