import { DoorOpen } from 'lucide-react';
import { type SubmitEvent, useState } from 'react';
import { Link, Redirect, useLocation } from 'wouter';
import { account, useAccount } from '../account/account.ts';
import { NameField } from '../account/NameField.tsx';
import { client } from '../api/client.ts';
import { Problem } from '../api/Failure.tsx';
import { useAction } from '../api/useAction.ts';
import { Button, Page, Panel, TextField } from '../ui/index.ts';
import styles from './desk.module.css';
import { inviteCodeIn, useFragmentField } from './links.ts';
import { useVisitorText } from './visitor-messages.ts';

/** Where an invitation leads. It also stands in for any page of a closed server, which then opens at the same address. */
export default function DoorPage() {
  const t = useVisitorText();
  const [path] = useLocation();
  const linked = useFragmentField('invite');
  const [pasted, setPasted] = useState('');
  const [name, setName] = useState('');
  const [tried, setTried] = useState('');
  const { run, busy, error } = useAction();
  if (useAccount()) return path === '/door' && <Redirect to="/" replace />;
  // A new link that is opened in this tab changes only the fragment, so the page and its error stay mounted.
  const code = linked ?? inviteCodeIn(pasted);

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    setTried(code);
    run(async () => account.set(await client.desk.enter(name, code)));
  }

  return (
    <Page narrow title={t(linked ? 'invited' : 'closed')} lead={t(linked ? 'invitedLead' : 'closedLead')}>
      <Panel>
        <form className={styles.stack} onSubmit={submit}>
          {!linked && (
            <TextField
              required
              label={t('invite')}
              hint={t('inviteHint')}
              dir="ltr"
              autoComplete="off"
              maxLength={200}
              value={pasted}
              onChange={({ target }) => setPasted(target.value)}
            />
          )}
          <NameField value={name} onChange={setName} />
          <Problem error={code === tried ? error : undefined} />
          <Button type="submit" variant="primary" size="lg" icon={DoorOpen} aria-disabled={busy}>
            {t('enter')}
          </Button>
        </form>
      </Panel>
      <p>
        <Link href="/account">{t('member')}</Link>
      </p>
    </Page>
  );
}
