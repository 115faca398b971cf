import type { LucideIcon } from 'lucide-react';
import type { ReactNode, SubmitEvent } from 'react';
import { client } from '../api/client.ts';
import { Problem } from '../api/Failure.tsx';
import { useAction } from '../api/useAction.ts';
import { stored, useStored } from '../storage/stored.ts';
import { Button, classes } from '../ui/index.ts';
import styles from './account.module.css';
import { account, useAccount } from './account.ts';
import { NameField } from './NameField.tsx';
import { resumeSession } from './session.ts';

/** A name that is typed on one page is there on the next. */
export const draftName = stored('draft-name', (found) => (typeof found === 'string' ? found : ''));

interface PlayerFormProps {
  label: string;
  icon: LucideIcon;
  action?(): Promise<unknown>;
  className?: string;
  children?: ReactNode;
}

/** A form that only a player can send. It asks a newcomer for a name, and makes their account on the way. */
export function PlayerForm({ label, icon, action, className, children }: PlayerFormProps) {
  const isNewcomer = useAccount() === null;
  const name = useStored(draftName);
  const { run, busy, error } = useAction();

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    run(async () => {
      // The cookie is asked for again, in case that failed on arrival: a new account would overwrite it.
      if (isNewcomer && !(await resumeSession())) account.set(await client.signUp(name));
      await action?.();
    });
  }

  return (
    <form className={classes(styles.form, className)} onSubmit={submit}>
      {children}
      <div className={styles.sendRow}>
        {isNewcomer && <NameField value={name} onChange={draftName.set} />}
        <Button type="submit" variant="primary" size="lg" icon={icon} aria-disabled={busy}>
          {label}
        </Button>
      </div>
      <Problem error={error} />
    </form>
  );
}
