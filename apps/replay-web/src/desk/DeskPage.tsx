import { Lock } from 'lucide-react';
import { type ReactNode, useCallback } from 'react';
import { navigate } from 'wouter/use-browser-location';
import { IssueRecovery } from '../account/recovery/IssueRecovery.tsx';
import { client } from '../api/client.ts';
import { Loaded, Problem } from '../api/Failure.tsx';
import { useQuery } from '../api/useQuery.ts';
import { Appointments } from '../audit/Moderators.tsx';
import { Button, Loading, Page, Panel, Section } from '../ui/index.ts';
import { Activity } from './Activity.tsx';
import { Announcing } from './Announcing.tsx';
import { adminToken, useAdminToken } from './admin-token.ts';
import styles from './desk.module.css';
import { Figures } from './Figures.tsx';
import { FirstModerator } from './FirstModerator.tsx';
import { Invites } from './Invites.tsx';
import { useFragmentField } from './links.ts';
import { useDeskText } from './messages/index.ts';
import { Switch } from './Switch.tsx';
import { isWrongToken, Unlock, unlock } from './Unlock.tsx';

const REFRESH_MS = 3000;

export default function DeskPage() {
  const t = useDeskText();
  const token = useAdminToken();
  const linked = useFragmentField('admin');
  const lock = (
    <Button icon={Lock} onClick={() => adminToken.set(null)}>
      {t('lock')}
    </Button>
  );
  return (
    <Page title={t('title')} lead={t('lead')} actions={token && lock}>
      {token ? <Desk token={token} /> : !linked && <Locked />}
      {linked && <Arrival token={linked} isLocked={!token} />}
    </Page>
  );
}

function Locked({ failure }: { failure?: unknown }) {
  return (
    <Panel className={styles.locked}>
      <Unlock failure={failure} />
    </Panel>
  );
}

/** Takes the token from the console's link, and out of the address and the history. */
function Arrival({ token, isLocked }: { token: string; isLocked: boolean }) {
  const arrive = useCallback(() => unlock(token).then(() => navigate('/desk', { replace: true })), [token]);
  const { error } = useQuery(arrive);
  if (!isLocked) return null;
  return error ? <Locked failure={error} /> : <Loading />;
}

function Part({ title, children }: { title: string; children: ReactNode }) {
  return (
    <Panel>
      <Section title={title}>
        <div className={styles.stack}>{children}</div>
      </Section>
    </Panel>
  );
}

function Desk({ token }: { token: string }) {
  const t = useDeskText();
  const load = useCallback(async () => {
    const [overview, moderators] = await Promise.all([client.desk.overview(token), client.disputes.moderators(token)]);
    return { ...overview, moderators };
  }, [token]);
  const query = useQuery(load, REFRESH_MS);
  if (isWrongToken(query.error)) return <Locked failure={query.error} />;
  const admin = { token, onChange: query.reload };

  return (
    <Loaded query={query}>
      {({ moderators, ...overview }) => (
        <>
          <Problem error={query.error} />
          <FirstModerator {...admin} moderators={moderators} />
          <Figures overview={overview} />
          <div className={styles.columns}>
            <div className={styles.column}>
              <Part title={t('maintenance')}>
                <Announcing {...admin} current={overview.status.announcement} />
                <Switch {...admin} name="matchesStopped" status={overview.status} />
              </Part>
              <Part title={t('activity')}>
                <Activity overview={overview} />
              </Part>
              <IssueRecovery adminToken={token} />
            </div>
            <div className={styles.column}>
              <Part title={t('door')}>
                <Switch {...admin} name="inviteOnly" status={overview.status} />
                <Invites {...admin} invites={overview.invites} />
              </Part>
              <Part title={t('moderators')}>
                <Appointments {...admin} moderators={moderators} />
              </Part>
            </div>
          </div>
        </>
      )}
    </Loaded>
  );
}
