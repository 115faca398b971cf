import type { Player } from '@ninelives/events';
import { UserMinus } from 'lucide-react';
import { type SubmitEvent, useState } from 'react';
import { useAccount } from '../account/account.ts';
import { client } from '../api/client.ts';
import { useAction } from '../api/useAction.ts';
import { isolate } from '../i18n/isolate.ts';
import { Button, IconButton, Name, TextField } from '../ui/index.ts';
import styles from './audit.module.css';
import { DisputeProblem } from './DisputeProblem.tsx';
import { useAuditText } from './messages/index.ts';
import queue from './queue.module.css';

/** An id as it stands, or the last part of a link to a profile. */
const playerIdIn = (text: string) => /([\w-]+)\/?(?:[?#].*)?$/.exec(text.trim())?.[1] ?? text;

function ModeratorList({ moderators, onRemove }: { moderators: Player[]; onRemove(id: string): void }) {
  const t = useAuditText();
  if (moderators.length === 0) return <p>{t('noModerators')}</p>;
  return (
    <ul className={queue.moderators}>
      {moderators.map(({ id, name }) => (
        <li key={id}>
          <Name>{name}</Name>
          <code dir="ltr">{id}</code>
          <IconButton
            icon={UserMinus}
            size="sm"
            label={t('remove', { who: isolate(name) })}
            onClick={() => onRemove(id)}
          />
        </li>
      ))}
    </ul>
  );
}

/** Where the holder of the admin token makes and unmakes moderators. */
export function Moderators({ onChange }: { onChange(): void }) {
  const t = useAuditText();
  const [token, setToken] = useState('');
  const [player, setPlayer] = useState(useAccount()?.id ?? '');
  const [moderators, setModerators] = useState<Player[] | null>(null);
  const { busy, error, run } = useAction();
  const refresh = async () => setModerators(await client.disputes.moderators(token.trim()));

  async function set(id: string, moderator: boolean): Promise<void> {
    await client.disputes.setModerator(token.trim(), id, moderator);
    await refresh();
    onChange();
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    run(moderators ? () => set(playerIdIn(player), true) : refresh);
  }

  return (
    <details className={styles.fold}>
      <summary>{t('moderators')}</summary>
      <form className={styles.stack} onSubmit={submit}>
        {moderators ? (
          <>
            <ModeratorList moderators={moderators} onRemove={(id) => run(() => set(id, false))} />
            <TextField
              required
              label={t('player')}
              hint={t('playerHint')}
              dir="ltr"
              value={player}
              onChange={({ target }) => setPlayer(target.value)}
            />
          </>
        ) : (
          <TextField
            required
            type="password"
            autoComplete="off"
            label={t('adminToken')}
            hint={t('adminHint')}
            value={token}
            onChange={({ target }) => setToken(target.value)}
          />
        )}
        <DisputeProblem error={error} />
        <Button type="submit" disabled={busy}>
          {t(moderators ? 'appoint' : 'unlock')}
        </Button>
      </form>
    </details>
  );
}
