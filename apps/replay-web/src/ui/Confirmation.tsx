import type { ReactNode } from 'react';
import { Button } from './Button.tsx';
import { Dialog } from './Dialog.tsx';
import { useUiText } from './messages.ts';

interface ConfirmationProps {
  title: string;
  confirm: string;
  onConfirm(): void;
  /** Called whichever is chosen. */
  onClose(): void;
  children: ReactNode;
}

/** Asks before something that cannot be undone. */
export function Confirmation({ title, confirm, onConfirm, onClose, children }: ConfirmationProps) {
  const t = useUiText();

  function agree(): void {
    onClose();
    onConfirm();
  }

  const choices = (
    <>
      <Button onClick={onClose}>{t('cancel')}</Button>
      <Button variant="danger" onClick={agree}>
        {confirm}
      </Button>
    </>
  );
  return (
    <Dialog title={title} onClose={onClose} actions={choices}>
      <p>{children}</p>
    </Dialog>
  );
}
