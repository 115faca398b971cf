import type { Room } from '@ninelives/events';
import { useState } from 'react';
import { client } from '../api/client.ts';
import { Problem } from '../api/Failure.tsx';
import { useAction } from '../api/useAction.ts';
import { BotLevelPicker } from '../lobby/BotLevel.tsx';
import { TableFields } from '../lobby/host/TableFields.tsx';
import { draftOf, settingsOf } from '../lobby/host/table-draft.ts';
import { Button, Dialog, Segmented } from '../ui/index.ts';
import { useRoomText } from './messages/index.ts';

const RATINGS = ['unrated', 'rated'] as const;

export function SettingsDialog({ room, onClose }: { room: Room; onClose(): void }) {
  const t = useRoomText();
  const [draft, setDraft] = useState(() => draftOf(room.settings));
  const [botLevel, setBotLevel] = useState(room.settings.botLevel);
  const [rated, setRated] = useState(room.settings.rated);
  const { run, busy, error } = useAction();
  const table = settingsOf(draft);

  async function save(): Promise<void> {
    if (!table) return;
    const clock = { ...room.settings.clock, ...table.clock };
    const bots = Math.min(room.settings.bots, table.seats - 1);
    await client.rooms.send(room.id, { type: 'configure', settings: { ...table, clock, bots, botLevel, rated } });
    onClose();
  }

  const saveButton = (
    <Button variant="primary" aria-disabled={busy || !table} onClick={() => run(save)}>
      {t('settings.save')}
    </Button>
  );
  return (
    <Dialog title={t('settings.title')} actions={saveButton} onClose={onClose}>
      <TableFields value={draft} onChange={setDraft} />
      <BotLevelPicker label={t('settings.botLevel')} value={botLevel} onChange={setBotLevel} />
      {draft.visibility === 'unlisted' && (
        <Segmented
          label={t('settings.rated')}
          hint={t('settings.rated.hint')}
          value={rated ? 'rated' : 'unrated'}
          options={RATINGS.map((value) => ({ value, label: t(value) }))}
          onChange={(value) => setRated(value === 'rated')}
        />
      )}
      <Problem error={error} />
    </Dialog>
  );
}
