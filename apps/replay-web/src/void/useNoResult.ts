import { use } from 'react';
import { MatchAnnotations } from '../story/annotations.ts';
import { MatchIsVoid } from './context.ts';
import { useVoidText } from './messages.ts';

/** What to say in place of the winner of the match on screen, or null if its result stands. */
export function useNoResult(): string | null {
  const t = useVoidText();
  if (use(MatchIsVoid)) return t('headline');
  return use(MatchAnnotations).some(({ type }) => type === 'ended') ? t('endedEarly') : null;
}
