import type { Tournament } from '@ninelives/events';
import { Download, KeyRound, Tv } from 'lucide-react';
import { useState } from 'react';
import { client } from '../api/client.ts';
import { Problem } from '../api/Failure.tsx';
import { download } from '../sharing/download.ts';
import { ShareLink } from '../sharing/ShareLink.tsx';
import { Button, buttonClass, Confirmation, Panel } from '../ui/index.ts';
import { useTournamentText } from './messages/index.ts';
import { invitationPath, tournamentPath } from './paths.ts';
import styles from './tournament.module.css';
import { takesEntries, useCommands } from './tournament.ts';

/** Excel reads a file as UTF-8 only if it starts with this, and `fetch` drops the one that the server sends. */
const BYTE_ORDER_MARK = '\ufeff';

/** The link, the big screen and the spreadsheet. */
export function Share({ tournament }: { tournament: Tournament }) {
  const t = useTournamentText();
  const { run, send, error } = useCommands(tournament);
  const [isRenewing, setRenewing] = useState(false);
  const { id, settings, you } = tournament;
  const invitation = settings.entry === 'invitation' && takesEntries(tournament) ? you.invitation : null;

  async function saveCsv(): Promise<void> {
    download(`standings-${id}.csv`, 'text/csv', BYTE_ORDER_MARK + (await client.tournaments.csv(id)));
  }

  const path = invitation ? invitationPath(id, invitation) : tournamentPath(id);
  return (
    <Panel className={styles.column}>
      <h2>{t(invitation ? 'share.invitation' : 'share')}</h2>
      <ShareLink key={path} path={path} label={t('share.link')} />
      {invitation && <p className={styles.hint}>{t('share.invitation.hint')}</p>}
      <div className={styles.buttons}>
        <a href={`${tournamentPath(id)}/screen`} target="_blank" rel="noopener" className={buttonClass({ size: 'sm' })}>
          <Tv />
          {t('share.screen')}
        </a>
        <Button size="sm" icon={Download} onClick={() => run(saveCsv)}>
          {t('share.csv')}
        </Button>
        {invitation && (
          <Button size="sm" icon={KeyRound} onClick={() => setRenewing(true)}>
            {t('share.renew')}
          </Button>
        )}
      </div>
      <Problem error={error} />
      {isRenewing && (
        <Confirmation
          title={t('share.renew')}
          confirm={t('share.renew')}
          onConfirm={() => invitation && send({ type: 'renew-invitation', invitation })}
          onClose={() => setRenewing(false)}
        >
          {t('share.renew.text')}
        </Confirmation>
      )}
    </Panel>
  );
}
