import type { Case, MatchEvent } from '@ninelives/events';
import { fold } from '../../state/evolve.ts';
import { knowledgeFindings } from './knowledge.ts';
import { moverFindings } from './mover.ts';
import { explainRefusal, type NotedRefusal, refusalFindings } from './refusals.ts';
import { shuffleFindings } from './shuffle.ts';
import { stepsOf } from './steps.ts';

export type { NotedRefusal };

/** Answers the four usual claims for the seat that disputes step `seq` of a whole log. */
export function weighEvidence(
  log: readonly MatchEvent[],
  dispute: { seat: number; seq: number },
  noted: readonly NotedRefusal[],
): Pick<Case, 'evidence' | 'refusals'> {
  const steps = stepsOf(log);
  const refusals = noted.map((refused) => explainRefusal(steps, refused));
  const evidence = [
    ...refusalFindings(fold(log), steps, refusals, dispute),
    ...shuffleFindings(steps, dispute.seq),
    ...knowledgeFindings(log, dispute.seq),
    ...moverFindings(steps, dispute),
  ];
  return { evidence, refusals };
}
