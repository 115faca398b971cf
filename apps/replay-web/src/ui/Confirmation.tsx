import type { ReactNode } from 'react';
import { Button } from './Button.tsx';
import { Dialog } from './Dialog.tsx';
import { useUiText } from './messages.ts';

interface ConfirmationProps {
  title: string;
  confirm: string;
  onConfirm(): void;
  onClose(): void;
  children: ReactNode;
}

/** Asks before something that cannot be undone. */
export function Confirmation({ title, confirm, onConfirm, onClose, children }: ConfirmationProps) {
  const t = useUiText();
  const choices = (
    <>
      <Button onClick={onClose}>{t('cancel')}</Button>
      <Button variant="danger" onClick={onConfirm}>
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
