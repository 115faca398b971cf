import { KeyRound } from 'lucide-react';
import { useState } from 'react';
import { client } from '../api/client.ts';
import { Problem } from '../api/Failure.tsx';
import { useAction } from '../api/useAction.ts';
import { Button, Confirmation, Panel } from '../ui/index.ts';
import styles from './account.module.css';
import { account } from './account.ts';
import { useAccountText } from './messages.ts';

export function ReplaceToken() {
  const t = useAccountText();
  const [step, setStep] = useState<'idle' | 'asking' | 'done'>('idle');
  const { run, error } = useAction();

  async function replace(): Promise<void> {
    setStep('idle');
    account.set(await client.replaceToken());
    setStep('done');
  }

  return (
    <Panel className={styles.section}>
      <h2>{t('token.title')}</h2>
      <p>{t('token.text')}</p>
      <div className={styles.actions}>
        <Button icon={KeyRound} onClick={() => setStep('asking')}>
          {t('token.replace')}
        </Button>
        <p role="status">{step === 'done' && t('token.done')}</p>
      </div>
      <Problem error={error} />
      {step === 'asking' && (
        <Confirmation
          title={t('token.ask')}
          confirm={t('token.replace')}
          onConfirm={() => run(replace)}
          onClose={() => setStep('idle')}
        >
          {t('token.warning')}
        </Confirmation>
      )}
    </Panel>
  );
}
