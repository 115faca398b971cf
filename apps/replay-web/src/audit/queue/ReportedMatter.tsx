import type { Matter } from '@ninelives/events';
import { Check } from 'lucide-react';
import { client } from '../../api/client.ts';
import { Problem } from '../../api/Failure.tsx';
import { useAction } from '../../api/useAction.ts';
import { ActButton } from '../../moderation/ActButton.tsx';
import { ProfileLink } from '../../moderation/People.tsx';
import { PlayerActs } from '../../moderation/PlayerActs.tsx';
import { catchUp } from '../../moderation/useKeptUp.ts';
import { Said } from '../../rooms/chat/Said.tsx';
import { Badge, Button, Name, once } from '../../ui/index.ts';
import styles from '../audit.module.css';
import { useAuditText } from '../messages/index.ts';
import { Time } from '../Time.tsx';
import queue from './queue.module.css';

type Reported = Exclude<Matter, { type: 'match' }>;

function Conversation({ before, message }: Extract<Reported, { type: 'message' }>) {
  return (
    <div className={queue.conversation}>
      {before.map((earlier) => (
        <p key={earlier.id}>
          <Said message={earlier} />
        </p>
      ))}
      <p>
        <mark>
          <Said message={message} />
        </mark>
      </p>
    </div>
  );
}

/** A name or a message, who has reported it, and what can be done about it. */
export function ReportedMatter({ matter }: { matter: Reported }) {
  const t = useAuditText();
  const { run, error } = useAction();
  const { reports } = matter;
  const player = matter.type === 'name' ? matter.player : { id: matter.message.player, name: matter.message.name };
  const dismiss = () => run(() => client.moderation.dismiss(reports[0]?.id ?? '').then(catchUp));
  return (
    <>
      <div className={styles.line}>
        <h2>{t.rich(`reported.${matter.type}`, { who: <ProfileLink {...player} /> })}</h2>
        {matter.type === 'message' && matter.erased && <Badge>{t('reported.erased')}</Badge>}
      </div>
      {matter.type === 'message' && <Conversation {...matter} />}
      {matter.type === 'name' && matter.name !== player.name && (
        <p>{t.rich('reported.was', { name: <Name>{matter.name}</Name> })}</p>
      )}
      {reports.map(({ id, reporter, reason, at }) => (
        <p key={id} className={styles.line}>
          <span>{t.rich('reported.by', { who: <ProfileLink {...reporter} /> })}</span>
          {reason && (
            <q>
              <Name>{reason}</Name>
            </q>
          )}
          <Time at={at} />
        </p>
      ))}
      <PlayerActs player={player}>
        <Button size="sm" variant="mint" icon={Check} onClick={once(dismiss)}>
          {t('reported.close')}
        </Button>
        {matter.type === 'message' && !matter.erased && (
          <ActButton
            act={{ type: 'remove-message', room: matter.room, message: matter.message.id }}
            subject={matter.message.text}
          />
        )}
      </PlayerActs>
      <Problem error={error} />
    </>
  );
}
