import { type Decision, isFault } from '@ninelives/engine';
import type { Fault } from '../../replay/reel/marks.ts';

export type Faulty = Decision & { grade: Fault };

export const isFaulty = (decision: Decision): decision is Faulty => isFault(decision.grade);
