import { useState } from 'react';
import { client } from '../../api/client.ts';
import { Problem } from '../../api/Failure.tsx';
import { useAction } from '../../api/useAction.ts';
import { Tick } from '../../editions/Tick.tsx';
import { Button, Dialog, Name } from '../../ui/index.ts';
import { useUiText } from '../../ui/messages.ts';
import { account } from '../account.ts';
import { draftName } from '../PlayerForm.tsx';
import { signOut } from '../session.ts';
import { useDataText } from './messages.ts';

interface EraseDialogProps {
  name: string;
  onErased(): void;
  onClose(): void;
}

export function EraseDialog({ name, onErased, onClose }: EraseDialogProps) {
  const t = useDataText();
  const ui = useUiText();
  const [isSure, setSure] = useState(false);
  const { run, busy, error } = useAction();

  async function erase(): Promise<void> {
    await client.accounts.erase();
    // Erasing has ended the token, so a cookie that could not be cleared does no harm.
    await signOut().catch(() => account.set(null));
    draftName.set('');
    onErased();
  }

  const choices = (
    <>
      <Button onClick={onClose}>{ui('cancel')}</Button>
      <Button variant="danger" disabled={!isSure} aria-disabled={busy || !isSure} onClick={() => run(erase)}>
        {t('erase.confirm')}
      </Button>
    </>
  );
  return (
    <Dialog title={t.rich('erase.ask', { name: <Name>{name}</Name> })} onClose={onClose} actions={choices}>
      <p>
        <strong>{t('erase.goesTitle')}</strong> {t('erase.goes')}
      </p>
      <p>
        <strong>{t('erase.staysTitle')}</strong> {t('erase.stays')}
      </p>
      <Tick label={t('erase.sure')} checked={isSure} onChange={setSure} />
      <Problem error={error} />
    </Dialog>
  );
}
