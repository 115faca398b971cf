import { Problem } from '../api/Failure.tsx';
import { useAction } from '../api/useAction.ts';
import { Button, Dialog, Name } from '../ui/index.ts';
import { account } from './account.ts';
import { useAccountText } from './messages.ts';
import { SignInForm } from './recovery/SignInForm.tsx';
import { signOut } from './session.ts';

/** The token is kept until the player lets it go: the server may just be running on the wrong data folder. */
export default function SignedOut({ name, onClose }: { name: string; onClose(): void }) {
  const t = useAccountText();
  const { run, error } = useAction();
  const startAfresh = <Button onClick={() => run(signOut)}>{t('startAfresh')}</Button>;
  return (
    <Dialog title={t('unknown.title')} onClose={onClose} actions={startAfresh}>
      <p>{t.rich('unknown.text', { name: <Name>{name}</Name> })}</p>
      <SignInForm onFound={account.set} />
      <Problem error={error} />
    </Dialog>
  );
}
