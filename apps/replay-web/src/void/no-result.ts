import { createContext, use } from 'react';
import { MatchAnnotations } from '../story/annotations.ts';
import { useVoidText } from './messages.ts';

/** Whether a moderator has ruled the match on screen void, so that nothing on it says that somebody won. */
export const MatchIsVoid = createContext(false);

/** What to say in place of the winner of the match on screen, or null if its result stands. */
export function useNoResult(): string | null {
  const t = useVoidText();
  if (use(MatchIsVoid)) return t('headline');
  return use(MatchAnnotations).some(({ type }) => type === 'ended') ? t('endedEarly') : null;
}
