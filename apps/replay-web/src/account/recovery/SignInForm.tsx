import { Client } from '@ninelives/client';
import { type Account, RECOVERY_CODE_LENGTH, recoveringSchema } from '@ninelives/events';
import { LogIn } from 'lucide-react';
import { type SubmitEvent, useState } from 'react';
import { codeOf, Problem } from '../../api/Failure.tsx';
import { useAction } from '../../api/useAction.ts';
import { Alert, Button, TextField } from '../../ui/index.ts';
import { useRecoveryText } from './messages.ts';
import styles from './recovery.module.css';

const REASONS = { 'wrong-code': 'signIn.wrong', 'rate-limited': 'signIn.limited' } as const;

const isExplained = (code: string | null): code is keyof typeof REASONS => code !== null && code in REASONS;

/** Finds the account of a code. Whether this browser takes it up is for `onFound` to decide. */
export function SignInForm({ onFound }: { onFound(found: Account): void }) {
  const t = useRecoveryText();
  const [code, setCode] = useState('');
  const [isMistyped, setMistyped] = useState(false);
  const { run, busy, error } = useAction();
  const refusal = codeOf(error);

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    const isWhole = recoveringSchema.safeParse({ code }).success;
    setMistyped(!isWhole);
    if (isWhole) run(async () => onFound(await new Client({ url: location.origin }).accounts.recover(code)));
  }

  function problem() {
    if (isMistyped) return <Alert>{t('signIn.mistyped', { length: RECOVERY_CODE_LENGTH })}</Alert>;
    return isExplained(refusal) ? <Alert>{t(REASONS[refusal])}</Alert> : <Problem error={error} />;
  }

  return (
    <form className={styles.signIn} onSubmit={submit}>
      <TextField
        required
        className={styles.typed}
        label={t('code')}
        placeholder="XXXX-XXXX-XXXX-XXXX"
        dir="ltr"
        autoComplete="off"
        autoCapitalize="characters"
        autoCorrect="off"
        spellCheck={false}
        value={code}
        onChange={({ target }) => setCode(target.value)}
      />
      <Button type="submit" variant="sun" icon={LogIn} aria-disabled={busy}>
        {t('signIn')}
      </Button>
      {problem()}
    </form>
  );
}
