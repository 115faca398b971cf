import { DISPUTE_ERRORS } from '@ninelives/events';
import { codeOf, Problem } from '../api/Failure.tsx';
import { Alert } from '../ui/index.ts';
import { useAuditText } from './messages/index.ts';

const isDisputeError = (code: string | null): code is keyof typeof DISPUTE_ERRORS =>
  code !== null && Object.hasOwn(DISPUTE_ERRORS, code);

/** `Problem`, with the errors that only disputes have. */
export function DisputeProblem({ error }: { error: unknown }) {
  const t = useAuditText();
  const code = codeOf(error);
  return isDisputeError(code) ? <Alert>{t(`error.${code}`)}</Alert> : <Problem error={error} />;
}
