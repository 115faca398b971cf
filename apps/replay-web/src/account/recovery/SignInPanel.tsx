import type { Account } from '@ninelives/events';
import { useState } from 'react';
import { Panel } from '../../ui/index.ts';
import styles from '../account.module.css';
import { account, useAccount } from '../account.ts';
import { SwitchDialog } from '../SwitchDialog.tsx';
import { useRecoveryText } from './messages.ts';
import { SignInForm } from './SignInForm.tsx';

/** Also for a player who is signed in, since people give a name on a new phone before they think of their code. */
export function SignInPanel() {
  const t = useRecoveryText();
  const current = useAccount();
  const [other, setOther] = useState<Account | null>(null);
  const take = (found: Account) => (current && current.id !== found.id ? setOther(found) : account.set(found));
  return (
    <Panel className={styles.section}>
      <h2>{t(current ? 'signIn.other' : 'signIn.title')}</h2>
      {!current && <p>{t('signIn.text')}</p>}
      <SignInForm key={current?.token} onFound={take} />
      {current && other && <SwitchDialog current={current} other={other} onClose={() => setOther(null)} />}
    </Panel>
  );
}
