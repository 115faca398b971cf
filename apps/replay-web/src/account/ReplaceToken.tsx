import type { Recovery } from '@ninelives/events';
import { KeyRound } from 'lucide-react';
import { useState } from 'react';
import { Problem } from '../api/Failure.tsx';
import { useAction } from '../api/useAction.ts';
import { Tick } from '../editions/Tick.tsx';
import { dayAndTime } from '../i18n/time.ts';
import { Button, Dialog, Panel } from '../ui/index.ts';
import { useUiText } from '../ui/messages.ts';
import styles from './account.module.css';
import { useAccountText } from './messages.ts';
import { replaceToken } from './replacement.ts';

export function ReplaceToken({ recovery }: { recovery: Recovery | null }) {
  const t = useAccountText();
  const ui = useUiText();
  const [step, setStep] = useState<'idle' | 'asking' | 'done'>('idle');
  const [keepRecovery, setKeepRecovery] = useState(false);
  const { run, busy, error } = useAction();

  async function replace(): Promise<void> {
    setStep('idle');
    await replaceToken({ keepRecovery });
    setStep('done');
  }

  const choices = (
    <>
      <Button onClick={() => setStep('idle')}>{ui('cancel')}</Button>
      <Button variant="danger" onClick={() => run(replace)}>
        {t('token.replace')}
      </Button>
    </>
  );
  return (
    <Panel className={styles.section}>
      <h2>{t('token.title')}</h2>
      <p>{t('token.text')}</p>
      <div className={styles.actions}>
        <Button icon={KeyRound} aria-disabled={busy} onClick={() => busy || setStep('asking')}>
          {t('token.replace')}
        </Button>
        <p role="status">{step === 'done' && t('token.done')}</p>
      </div>
      <Problem error={error} />
      {step === 'asking' && (
        <Dialog title={t('token.ask')} onClose={() => setStep('idle')} actions={choices}>
          <p>{t('token.warning')}</p>
          {recovery && (
            <Tick
              label={t('token.keep')}
              hint={t('token.keepHint', { when: dayAndTime(recovery.madeAt, Date.now(), t.language) })}
              checked={keepRecovery}
              onChange={setKeepRecovery}
            />
          )}
        </Dialog>
      )}
    </Panel>
  );
}
