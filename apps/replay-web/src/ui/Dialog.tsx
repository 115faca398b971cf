import { X } from 'lucide-react';
import { type ReactNode, useId, useLayoutEffect, useRef } from 'react';
import { IconButton } from './Button.tsx';
import { dropRepeatedClicks } from './clicks.ts';
import styles from './Dialog.module.css';
import { useUiText } from './messages.ts';

interface DialogProps {
  title: ReactNode;
  onClose(): void;
  actions?: ReactNode;
  children: ReactNode;
}

/** A modal that is open for as long as it is rendered. The browser traps the focus and gives it back. */
export function Dialog({ title, onClose, actions, children }: DialogProps) {
  const t = useUiText();
  const titleId = useId();
  const ref = useRef<HTMLDialogElement>(null);

  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    return () => {
      dialog?.close();
      dropRepeatedClicks();
    };
  }, []);

  return (
    <dialog ref={ref} className={styles.dialog} aria-labelledby={titleId} onCancel={onClose}>
      <div className={styles.top}>
        <h2 id={titleId}>{title}</h2>
        <IconButton icon={X} label={t('close')} variant="ghost" size="sm" onClick={onClose} />
      </div>
      {children}
      {actions && <div className={styles.actions}>{actions}</div>}
    </dialog>
  );
}
