import type { UnchainedEvent } from '@ninelives/events';

/** The bookkeeping between actions: prompts, passes and the turn going round. */
export const isRoutine = (event: UnchainedEvent): boolean =>
  event.type === 'asked' || event.type === 'passed' || (event.type === 'advanced' && !event.attacked);
