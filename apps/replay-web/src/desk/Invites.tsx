import { type Invite, MAX_INVITE_LABEL_LENGTH } from '@ninelives/events';
import { Link2, Ticket, Trash2 } from 'lucide-react';
import { type SubmitEvent, useState } from 'react';
import { client } from '../api/client.ts';
import { Problem } from '../api/Failure.tsx';
import { useAction } from '../api/useAction.ts';
import { isolate } from '../i18n/names.ts';
import { dayAndTime } from '../i18n/time.ts';
import { ShareLink } from '../sharing/ShareLink.tsx';
import { Badge, Button, Choice, Dialog, IconButton, Name, TextField } from '../ui/index.ts';
import type { AdminProps } from './admin-token.ts';
import styles from './desk.module.css';
import { inviteLink } from './links.ts';
import { useDeskText } from './messages/index.ts';

const NO_LIMIT = 0;
const USES = [1, 10, 50, NO_LIMIT];
const DAYS = [1, 7, 30, NO_LIMIT];

function InviteRow({ invite, onShow, onWithdraw }: { invite: Invite; onShow(): void; onWithdraw(): void }) {
  const t = useDeskText();
  const { uses, maxUses, expiresAt, usable } = invite;
  const label = invite.label || t('invite.unnamed');
  const which = { label: isolate(label) };
  return (
    <li>
      <div>
        <Name>{label}</Name> {!usable && <Badge>{t('invite.spent')}</Badge>}
        <p>
          {maxUses === null ? t('invite.used', { uses }) : t('invite.usedOf', { uses, maxUses })}{' '}
          {expiresAt !== null && t('invite.until', { time: dayAndTime(expiresAt, Date.now(), t.language) })}
        </p>
      </div>
      {usable && <IconButton icon={Link2} size="sm" label={t('invite.show', which)} onClick={onShow} />}
      <IconButton icon={Trash2} size="sm" label={t('invite.withdraw', which)} onClick={onWithdraw} />
    </li>
  );
}

export function Invites({ token, onChange, invites }: AdminProps & { invites: Invite[] }) {
  const t = useDeskText();
  const [label, setLabel] = useState('');
  const [maxUses, setMaxUses] = useState(1);
  const [days, setDays] = useState(7);
  const [shown, setShown] = useState<Invite | null>(null);
  const { run, busy, error } = useAction();

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    run(async () => {
      setShown(await client.desk.invite(token, { label, maxUses: maxUses || null, days: days || null }));
      setLabel('');
      onChange();
    });
  }

  return (
    <>
      <form className={styles.stack} onSubmit={submit}>
        <TextField
          label={t('invite.label')}
          dir="auto"
          maxLength={MAX_INVITE_LABEL_LENGTH}
          value={label}
          onChange={({ target }) => setLabel(target.value)}
        />
        <div className={styles.pair}>
          <Choice
            label={t('invite.people')}
            value={maxUses}
            values={USES}
            nameOf={(uses) => (uses === NO_LIMIT ? t('invite.noLimit') : t.number(uses))}
            onChange={setMaxUses}
          />
          <Choice
            label={t('invite.lasts')}
            value={days}
            values={DAYS}
            nameOf={(count) =>
              count === NO_LIMIT
                ? t('invite.noLimit')
                : t.number(count, { style: 'unit', unit: 'day', unitDisplay: 'long' })
            }
            onChange={setDays}
          />
        </div>
        <Problem error={error} />
        <Button type="submit" variant="sun" icon={Ticket} aria-disabled={busy}>
          {t('invite.make')}
        </Button>
      </form>
      {invites.length > 0 && (
        <ul className={styles.rows}>
          {invites.map((invite) => (
            <InviteRow
              key={invite.id}
              invite={invite}
              onShow={() => setShown(invite)}
              onWithdraw={() => run(() => client.desk.withdraw(token, invite.id).then(onChange))}
            />
          ))}
        </ul>
      )}
      {shown && (
        <Dialog title={t('invite.send')} onClose={() => setShown(null)}>
          <ShareLink path={inviteLink(shown.code)} label={t('invite.link')} />
        </Dialog>
      )}
    </>
  );
}
