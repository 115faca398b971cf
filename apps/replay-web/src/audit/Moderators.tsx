import type { Player } from '@ninelives/events';
import { UserMinus } from 'lucide-react';
import { type SubmitEvent, useCallback, useState } from 'react';
import { Link } from 'wouter';
import { useAccount } from '../account/account.ts';
import { playerIdIn } from '../account/link.ts';
import { client } from '../api/client.ts';
import { Loaded } from '../api/Failure.tsx';
import { useAction } from '../api/useAction.ts';
import { useQuery } from '../api/useQuery.ts';
import { type AdminProps, useAdminToken } from '../desk/admin-token.ts';
import desk from '../desk/desk.module.css';
import { useDeskText } from '../desk/messages/index.ts';
import { PlayerProblem } from '../desk/PlayerProblem.tsx';
import { isWrongToken, Unlock } from '../desk/Unlock.tsx';
import { isolate } from '../i18n/names.ts';
import { Button, IconButton, Name, TextField } from '../ui/index.ts';
import styles from './audit.module.css';

/** Where the holder of the admin token makes and unmakes moderators. */
export function Appointments({ token, onChange, moderators }: AdminProps & { moderators: Player[] }) {
  const t = useDeskText();
  const own = useAccount()?.id;
  const [typed, setTyped] = useState<string | null>(null);
  const player = typed ?? (moderators.some(({ id }) => id === own) ? '' : (own ?? ''));
  const { busy, error, run } = useAction();

  const set = (id: string, isModerator: boolean) =>
    run(async () => {
      await client.disputes.setModerator(token, id, isModerator);
      setTyped(null);
      onChange();
    });

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    set(playerIdIn(player), true);
  }

  return (
    <form className={desk.stack} onSubmit={submit}>
      {moderators.length === 0 && <p>{t('noModerators')}</p>}
      <ul className={desk.rows}>
        {moderators.map(({ id, name }) => (
          <li key={id}>
            <div>
              <Link href={`/players/${id}`}>
                <Name>{name}</Name>
              </Link>
            </div>
            <IconButton
              icon={UserMinus}
              size="sm"
              label={t('remove', { who: isolate(name) })}
              onClick={() => set(id, false)}
            />
          </li>
        ))}
      </ul>
      <TextField
        required
        label={t('player')}
        hint={t('playerHint')}
        dir="ltr"
        value={player}
        onChange={({ target }) => setTyped(target.value)}
      />
      <PlayerProblem error={error} />
      <Button type="submit" aria-disabled={busy}>
        {t('appoint')}
      </Button>
    </form>
  );
}

function Unlocked({ token, onChange }: AdminProps) {
  const query = useQuery(useCallback(() => client.disputes.moderators(token), [token]));
  if (isWrongToken(query.error)) return <Unlock failure={query.error} />;
  const reload = () => {
    query.reload();
    onChange();
  };
  return (
    <Loaded query={query}>
      {(moderators) => <Appointments token={token} moderators={moderators} onChange={reload} />}
    </Loaded>
  );
}

/** The same, folded away under the queue. */
export function Moderators({ onChange }: { onChange(): void }) {
  const t = useDeskText();
  const token = useAdminToken();
  return (
    <details className={styles.fold}>
      <summary>{t('manageModerators')}</summary>
      <div className={desk.stack}>
        {token ? <Unlocked token={token} onChange={onChange} /> : <Unlock />}
        <Link href="/desk">{t('title')}</Link>
      </div>
    </details>
  );
}
