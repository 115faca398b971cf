import type { Room, RoomCommand, RoomMember } from '@ninelives/events';
import { Crown, Ellipsis } from 'lucide-react';
import { useState } from 'react';
import { Problem } from '../api/Failure.tsx';
import { isolate } from '../i18n/names.ts';
import { ReportName } from '../moderation/ReportName.tsx';
import { Avatar } from '../table/Avatar.tsx';
import { Badge, Button, Confirmation, Dialog, IconButton, Name } from '../ui/index.ts';
import { useRoomText } from './messages/index.ts';
import styles from './room.module.css';
import { isHostOf, useCommands } from './useRoom.ts';

function partOf(room: Room, { player, here, playing, wish }: RoomMember) {
  if (!here) return 'gone';
  if (playing) return 'playing';
  if (room.next.players.includes(player)) return 'next';
  return wish === 'undecided' ? 'undecided' : 'watching';
}

/** Who is here, who plays next and who watches. */
export function People({ room }: { room: Room }) {
  const t = useRoomText();
  const { send, error } = useCommands(room);
  const [chosen, setChosen] = useState<string | null>(null);
  const member = room.members.find(({ player }) => player === chosen);

  function act(command: RoomCommand): void {
    setChosen(null);
    send(command);
  }

  return (
    <>
      <ul className={styles.people} aria-label={t('people')}>
        {room.members.map((each) => (
          <li key={each.player} data-gone={!each.here || undefined}>
            <Avatar name={each.name} />
            <span>
              <Name>{each.name}</Name>
              <small>
                {[
                  each.player === room.you.player && t('people.you'),
                  t(`people.${partOf(room, each)}`),
                  room.you.muted.includes(each.player) && t('people.muted'),
                  each.silenced && t('people.silenced'),
                ]
                  .filter(Boolean)
                  .join(' · ')}
              </small>
            </span>
            {each.player === room.host && (
              <Badge fill="sun" icon={Crown}>
                {t('people.host')}
              </Badge>
            )}
            {room.you.status === 'member' && each.player !== room.you.player && (
              <IconButton
                icon={Ellipsis}
                variant="ghost"
                size="sm"
                label={t('member.options', { name: isolate(each.name) })}
                onClick={() => setChosen(each.player)}
              />
            )}
          </li>
        ))}
      </ul>
      <Problem error={error} />
      {member && <MemberDialog room={room} member={member} act={act} onClose={() => setChosen(null)} />}
    </>
  );
}

interface MemberDialogProps {
  room: Room;
  member: RoomMember;
  act(command: RoomCommand): void;
  onClose(): void;
}

function MemberDialog({ room, member: { player, name, silenced, here }, act, onClose }: MemberDialogProps) {
  const t = useRoomText();
  const [isRemoving, setRemoving] = useState(false);
  const muted = room.you.muted.includes(player);

  if (isRemoving) {
    return (
      <Confirmation
        title={t('member.remove.ask', { name: isolate(name) })}
        confirm={t('member.remove')}
        onConfirm={() => act({ type: 'remove', player })}
        onClose={onClose}
      >
        {t('member.remove.text')}
      </Confirmation>
    );
  }
  return (
    <Dialog title={<Name>{name}</Name>} onClose={onClose}>
      <Button onClick={() => act({ type: 'mute', player, muted: !muted })}>
        {t(muted ? 'member.unmute' : 'member.mute')}
      </Button>
      <ReportName player={{ id: player, name }} />
      {isHostOf(room) && (
        <>
          <Button onClick={() => act({ type: 'silence', player, silenced: !silenced })}>
            {t(silenced ? 'member.unsilence' : 'member.silence')}
          </Button>
          {here && <Button onClick={() => act({ type: 'hand-over', player })}>{t('member.handOver')}</Button>}
          <Button variant="danger" onClick={() => setRemoving(true)}>
            {t('member.remove')}
          </Button>
        </>
      )}
    </Dialog>
  );
}
