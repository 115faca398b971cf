import { Users } from 'lucide-react';
import { useState } from 'react';
import { navigate } from 'wouter/use-browser-location';
import { PlayerForm } from '../account/PlayerForm.tsx';
import { client } from '../api/client.ts';
import { favouriteEdition } from '../editions/favourite.ts';
import { Page, Panel } from '../ui/index.ts';
import { favouriteBotLevel } from './BotLevel.tsx';
import { TableFields } from './host/TableFields.tsx';
import { draftOf, settingsOf } from './host/table-draft.ts';
import { useLobbyText } from './messages.ts';

export default function HostPage() {
  const t = useLobbyText();
  const [draft, setDraft] = useState(() => draftOf({ edition: favouriteEdition.get() }));

  async function openTable(): Promise<void> {
    const settings = settingsOf(draft);
    if (!settings) return;
    const room = await client.rooms.create({ ...settings, botLevel: favouriteBotLevel.get() });
    navigate(`/r/${room.id}`, { replace: true });
  }

  return (
    <Page narrow title={t('host.title')} lead={t('host.lead')}>
      <Panel>
        <PlayerForm label={t('host.open')} icon={Users} action={openTable}>
          <TableFields value={draft} onChange={setDraft} />
        </PlayerForm>
      </Panel>
    </Page>
  );
}
