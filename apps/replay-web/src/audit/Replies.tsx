import { type Dispute, MAX_REPLIES_PER_PLAYER } from '@ninelives/events';
import { Reply } from 'lucide-react';
import { type SubmitEvent, useState } from 'react';
import { useAccount } from '../account/account.ts';
import { client } from '../api/client.ts';
import { useAction } from '../api/useAction.ts';
import { ProfileLink } from '../moderation/People.tsx';
import { catchUp } from '../moderation/useKeptUp.ts';
import { Button, Panel } from '../ui/index.ts';
import styles from './audit.module.css';
import { DisputeProblem } from './DisputeProblem.tsx';
import { useAuditText } from './messages/index.ts';
import { Statement, StatementField } from './Statement.tsx';
import { Time } from './Time.tsx';

function ReplyForm({ dispute }: { dispute: string }) {
  const t = useAuditText();
  const [text, setText] = useState('');
  const { busy, error, run } = useAction();

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    run(async () => {
      await client.disputes.reply(dispute, text);
      setText('');
      catchUp();
    });
  }

  return (
    <form className={styles.stack} onSubmit={submit}>
      <StatementField label={t('reply')} hint={t('reply.hint')} value={text} onChange={setText} />
      <DisputeProblem error={error} />
      <Button type="submit" icon={Reply} disabled={busy || text.trim() === ''}>
        {t('reply.send')}
      </Button>
    </form>
  );
}

/** What the match's players have answered, and the reader's own turn if they are one. */
export function Replies({ dispute: { id, replies }, isPlayer }: { dispute: Dispute; isPlayer: boolean }) {
  const t = useAuditText();
  const me = useAccount()?.id;
  const mayReply = isPlayer && replies.filter(({ player }) => player.id === me).length < MAX_REPLIES_PER_PLAYER;
  return (
    <Panel className={styles.stack}>
      <h2>{t('replies.title')}</h2>
      {replies.length === 0 && <p className={styles.quiet}>{t('replies.none')}</p>}
      {[...replies.entries()].map(([place, { player, text, at }]) => (
        <article key={place} className={styles.stack}>
          <p className={styles.line}>
            <ProfileLink {...player} />
            <Time at={at} />
          </p>
          <Statement>{text}</Statement>
        </article>
      ))}
      {mayReply && <ReplyForm dispute={id} />}
    </Panel>
  );
}
