import type { EventOf } from '@ninelives/events';
import { rulesetProblem } from '../editions/problems.ts';
import { choiceOf } from '../editions/ruleset.ts';
import { formatFor } from '../rules/creation.ts';
import { type Fault, fault, firstDifference } from './faults.ts';

/** A match must be playable, and its ruleset must be what the edition, packs and house rules that it names come to. */
export function creationFault(created: EventOf<'created'>): Fault | null {
  const choice = choiceOf(created);
  const problem = rulesetProblem(choice, created.seats);
  if (problem) return fault('illegal', 1, problem.message);
  const { format, ruleset } = created;
  const difference = firstDifference(formatFor(choice), { format, ruleset });
  return difference && fault('illegal', 1, difference);
}
