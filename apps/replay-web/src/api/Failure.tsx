import { RotateCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { isolate } from '../i18n/names.ts';
import { Alert, Button, EmptyState, Loading } from '../ui/index.ts';
import { isKnownError, useApiText } from './messages.ts';
import type { Query } from './useQuery.ts';

export const codeOf = (error: unknown): string | null =>
  error instanceof Error && 'code' in error && typeof error.code === 'string' ? error.code : null;

function Reason({ error }: { error: unknown }) {
  const t = useApiText();
  const code = codeOf(error);
  // Both codes mean that the server has lost events which the page holds, as after a restore from a backup.
  const key = `error.${code === 'ahead-of-log' ? 'other-history' : code}`;
  if (isKnownError(key)) return t(key);
  return t('unexpected', { detail: isolate(error instanceof Error ? error.message : String(error)) });
}

/** Why an action failed, in a line. Draws nothing without an error. */
export function Problem({ error }: { error: unknown }) {
  return <Alert>{error ? <Reason error={error} /> : null}</Alert>;
}

/** Stands in for what could not be loaded. */
export function Failure({ error, retry, page }: { error: unknown; retry(): void; page?: boolean }) {
  const t = useApiText();
  const again = (
    <Button icon={RotateCw} onClick={retry}>
      {t('retry')}
    </Button>
  );
  return (
    <EmptyState mood="singed" title={t('failed')} page={page} actions={again}>
      <p role="alert">
        <Reason error={error} />
      </p>
    </EmptyState>
  );
}

/** The loading state, the failure or, once there is data, the children. */
export function Loaded<Data>({ query, children }: { query: Query<Data>; children(data: Data): ReactNode }) {
  if (query.data !== undefined) return children(query.data);
  return query.error ? <Failure error={query.error} retry={query.reload} /> : <Loading />;
}
