import type { Room } from '@ninelives/events';
import { DoorOpen } from 'lucide-react';
import { PlayerForm } from '../account/PlayerForm.tsx';
import { client } from '../api/client.ts';
import { HomeButton } from '../app/NotFound.tsx';
import { isolate, namesIn } from '../i18n/names.ts';
import { EmptyState, Page, Panel } from '../ui/index.ts';
import { useRoomText } from './messages/index.ts';
import { RoomTerms } from './RoomTerms.tsx';
import { nameIn } from './useRoom.ts';

/** What someone who is not a member sees of a room. */
export function Door({ room }: { room: Room }) {
  const t = useRoomText();
  if (room.you.status === 'removed') {
    return <EmptyState page mood="singed" title={t('door.removed')} actions={<HomeButton />} />;
  }
  if (room.locked) {
    return (
      <EmptyState page title={t('door.locked')} actions={<HomeButton />}>
        {t('door.locked.text')}
      </EmptyState>
    );
  }

  const here = room.members.filter((member) => member.here).map(({ name }) => name);
  return (
    <Page
      narrow
      title={t('title', { name: isolate(nameIn(room, room.host)) })}
      lead={here.length > 0 ? t('door.here', { names: namesIn(t.language, here) }) : t('door.empty')}
    >
      <Panel>
        <PlayerForm label={t('door.enter')} icon={DoorOpen} action={() => client.rooms.enter(room.id)}>
          {room.match && <p>{t('door.playing')}</p>}
        </PlayerForm>
      </Panel>
      <RoomTerms room={room} />
    </Page>
  );
}
