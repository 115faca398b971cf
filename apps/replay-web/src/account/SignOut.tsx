import { LogOut } from 'lucide-react';
import { useState } from 'react';
import { Problem } from '../api/Failure.tsx';
import { useAction } from '../api/useAction.ts';
import { Button, Confirmation } from '../ui/index.ts';
import { useAccountText } from './messages.ts';
import { signOut } from './session.ts';

export function SignOut({ hasRecovery }: { hasRecovery: boolean }) {
  const t = useAccountText();
  const [isAsking, setAsking] = useState(false);
  const { run, error } = useAction();

  return (
    <>
      <Button icon={LogOut} onClick={() => setAsking(true)}>
        {t('signOut')}
      </Button>
      <Problem error={error} />
      {isAsking && (
        <Confirmation
          title={t('signOut.ask')}
          confirm={t('signOut')}
          onConfirm={() => run(signOut)}
          onClose={() => setAsking(false)}
        >
          {t(hasRecovery ? 'signOut.safe' : 'signOut.risky')}
        </Confirmation>
      )}
    </>
  );
}
