import { codeOf, Problem } from '../api/Failure.tsx';
import { Alert } from '../ui/index.ts';
import { useDeskText } from './messages/index.ts';

/** Why a form that takes a player's id failed. */
export function PlayerProblem({ error }: { error: unknown }) {
  const t = useDeskText();
  return codeOf(error) === 'not-found' ? <Alert>{t('noSuchPlayer')}</Alert> : <Problem error={error} />;
}
