import { KeyRound } from 'lucide-react';
import { type SubmitEvent, useState } from 'react';
import { client } from '../api/client.ts';
import { codeOf, Problem } from '../api/Failure.tsx';
import { useAction } from '../api/useAction.ts';
import { Alert, Button, TextField } from '../ui/index.ts';
import { adminToken } from './admin-token.ts';
import styles from './desk.module.css';
import { useDeskText } from './messages/index.ts';

export const isWrongToken = (error: unknown): boolean => ['not-admin', 'bad-token'].includes(codeOf(error) ?? '');

/** Keeps the token only once the server has taken it. */
export async function unlock(token: string): Promise<void> {
  await client.disputes.moderators(token);
  adminToken.set(token);
}

/** `failure` is why an earlier token, from a link or from storage, did not do. */
export function Unlock({ failure }: { failure?: unknown }) {
  const t = useDeskText();
  const [token, setToken] = useState('');
  const { busy, error = failure, run } = useAction();

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    run(() => unlock(token.trim()));
  }

  return (
    <form className={styles.stack} onSubmit={submit}>
      <TextField
        required
        type="password"
        autoComplete="off"
        label={t('adminToken')}
        hint={t('adminHint')}
        value={token}
        onChange={({ target }) => setToken(target.value)}
      />
      {isWrongToken(error) ? <Alert>{t('wrongToken')}</Alert> : <Problem error={error} />}
      <Button type="submit" icon={KeyRound} aria-disabled={busy}>
        {t('unlock')}
      </Button>
    </form>
  );
}
