import { useCallback } from 'react';
import { client } from '../api/client.ts';
import { Loaded } from '../api/Failure.tsx';
import { useQuery } from '../api/useQuery.ts';
import { useAppText } from '../app/messages.ts';
import { Dialog } from '../ui/index.ts';
import { ActButton } from './ActButton.tsx';
import { MatchActs } from './MatchActs.tsx';
import type { Place } from './Moderate.tsx';
import { useModerationText } from './messages/index.ts';
import styles from './moderation.module.css';
import { People, peopleAt } from './People.tsx';

async function lookAt({ match, room: id }: Place) {
  const room = id === undefined ? null : await client.rooms.get(id);
  const played = match ?? room?.match;
  const view = played ? await client.view(played) : null;
  const others = room?.members.filter(({ player }) => !view?.seats.some((seat) => seat.player === player)) ?? [];
  return { room, view, people: peopleAt([...(view?.seats ?? []), ...others]).filter(({ id }) => id !== null) };
}

export default function ModerateDialog({ match, room, onClose }: Place & { onClose(): void }) {
  const t = useModerationText();
  const title = useAppText()('moderate');
  const query = useQuery(useCallback(() => lookAt({ match, room }), [match, room]));
  return (
    <Dialog title={title} onClose={onClose}>
      <Loaded query={query}>
        {({ room, view, people }) => (
          <div className={styles.stack}>
            <div className={styles.buttons}>
              {view && <MatchActs match={view} onDone={onClose} />}
              {room && <ActButton act={{ type: 'close-room', room: room.id }} onDone={onClose} />}
            </div>
            {people.length > 0 && <p>{t.rich('toProfiles', { who: <People people={people} /> })}</p>}
          </div>
        )}
      </Loaded>
    </Dialog>
  );
}
