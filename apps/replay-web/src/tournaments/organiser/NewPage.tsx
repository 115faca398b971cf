import { Trophy } from 'lucide-react';
import { useState } from 'react';
import { navigate } from 'wouter/use-browser-location';
import { PlayerForm } from '../../account/PlayerForm.tsx';
import { client } from '../../api/client.ts';
import { favouriteEdition } from '../../editions/favourite.ts';
import { Page, Panel } from '../../ui/index.ts';
import { useTournamentText } from '../messages/index.ts';
import { tournamentPath } from '../paths.ts';
import { newDraft, tournamentChoiceOf } from './draft.ts';
import { SettingsFields } from './SettingsFields.tsx';
import { StartField, timeInField } from './StartField.tsx';

export default function NewPage() {
  const t = useTournamentText();
  const [draft, setDraft] = useState(() => newDraft({ edition: favouriteEdition.get() }));
  const [start, setStart] = useState('');

  async function create(): Promise<void> {
    const choice = tournamentChoiceOf(draft);
    if (!choice) return;
    const { id } = await client.tournaments.create({ ...choice, startsAt: timeInField(start) ?? undefined });
    navigate(tournamentPath(id), { replace: true });
  }

  return (
    <Page narrow title={t('new.title')} lead={t('new.lead')}>
      <Panel>
        <PlayerForm label={t('new.create')} icon={Trophy} action={create}>
          <SettingsFields value={draft} onChange={setDraft}>
            <StartField label={t('field.start')} hint={t('field.start.hint')} value={start} onChange={setStart} />
          </SettingsFields>
        </PlayerForm>
      </Panel>
    </Page>
  );
}
