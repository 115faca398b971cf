import type { ChatReport } from '@ninelives/events';
import { client } from '../../api/client.ts';
import { codeOf, Problem } from '../../api/Failure.tsx';
import { useAction } from '../../api/useAction.ts';
import { useQuery } from '../../api/useQuery.ts';
import { Button, Name, Panel, Section } from '../../ui/index.ts';
import { useRoomText } from '../messages/index.ts';
import room from '../room.module.css';
import styles from './chat.module.css';
import { Said } from './Said.tsx';

const REFRESH_MS = 15_000;

const loadReports = () => client.rooms.reports();

/** For moderators: each reported message, after the few that led up to it. */
export function ChatReports() {
  const t = useRoomText();
  const reports = useQuery(loadReports, REFRESH_MS);
  const { run, error } = useAction();
  if (!reports.data?.length) return null;

  async function close(report: ChatReport, erasing: boolean): Promise<void> {
    if (erasing) {
      // Its author or the host may have erased it already.
      await client.rooms.erase(report.room, report.message.id).catch((failure: unknown) => {
        if (codeOf(failure) !== 'not-found') throw failure;
      });
    }
    await client.rooms.closeReport(report.id);
    reports.reload();
  }

  return (
    <Section title={t('reports')}>
      <div className={room.column}>
        {reports.data.map((report) => (
          <Panel key={report.id} className={room.column}>
            {[...report.before, report.message].map((message) => (
              <p key={message.id} className={styles.message} data-mine={message === report.message || undefined}>
                <span>
                  <Said message={message} />
                </span>
              </p>
            ))}
            {report.reason && <Name>{report.reason}</Name>}
            <div className={room.buttons}>
              <Button variant="danger" size="sm" onClick={({ detail }) => detail < 2 && run(() => close(report, true))}>
                {t('reports.erase')}
              </Button>
              <Button size="sm" onClick={({ detail }) => detail < 2 && run(() => close(report, false))}>
                {t('reports.close')}
              </Button>
            </div>
          </Panel>
        ))}
        <Problem error={error} />
      </div>
    </Section>
  );
}
