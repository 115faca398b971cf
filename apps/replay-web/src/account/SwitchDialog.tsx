import type { Account } from '@ninelives/events';
import { Button, Dialog, Name } from '../ui/index.ts';
import { account } from './account.ts';
import { useAccountText } from './messages.ts';

interface SwitchDialogProps {
  current: Account;
  other: Account;
  /** Called whichever is chosen. */
  onClose(): void;
}

/** Asks before another account takes the place of this browser's. */
export function SwitchDialog({ current, other, onClose }: SwitchDialogProps) {
  const t = useAccountText();
  const names = { current: <Name>{current.name}</Name>, linked: <Name>{other.name}</Name> };

  function adopt(): void {
    account.set(other);
    onClose();
  }

  const choices = (
    <>
      <Button onClick={onClose}>
        <span>{t.rich('switch.keep', names)}</span>
      </Button>
      <Button variant="danger" onClick={adopt}>
        <span>{t.rich('switch.confirm', names)}</span>
      </Button>
    </>
  );
  return (
    <Dialog title={t('switch.title')} onClose={onClose} actions={choices}>
      <p>{t.rich('switch.text', names)}</p>
    </Dialog>
  );
}
