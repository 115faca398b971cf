import { DoorOpen } from 'lucide-react';
import { useParams } from 'wouter';
import { useAccount, useGoingBy } from '../account/account.ts';
import type { RoomSlots } from '../match/LiveTable.tsx';
import { MatchScreen } from '../match/MatchScreen.tsx';
import { ModerateBar } from '../moderation/Moderate.tsx';
import { Button, once } from '../ui/index.ts';
import { ChatPanel } from './ChatPanel.tsx';
import type { ChatProps } from './chat/Chat.tsx';
import { useRoomDrawer } from './chat/RoomDrawer.tsx';
import { Door } from './Door.tsx';
import { FollowedRoom } from './FollowedRoom.tsx';
import { Lounge } from './Lounge.tsx';
import { useRoomText } from './messages/index.ts';
import { NewSettings } from './NewSettings.tsx';
import { PlayAgain } from './PlayAgain.tsx';
import { ScoreTable } from './Score.tsx';
import { selfIn, useLastTable } from './useRoom.ts';

/** One address for a whole evening: the door, the lounge between matches, and each match in turn. */
export default function RoomPage() {
  const { id = '' } = useParams();
  // A socket says who it is only once, so a new account needs a new one.
  const token = useAccount()?.token;
  return (
    <FollowedRoom key={`${id} ${token}`} id={id}>
      {(room, { chat, connection }) =>
        room.you.status === 'member' ? (
          <Inside room={room} chat={chat} isConnected={connection === 'open'} />
        ) : (
          <>
            <ModerateBar room={room.id} />
            <Door room={room} />
          </>
        )
      }
    </FollowedRoom>
  );
}

function Inside({ room, chat, isConnected }: ChatProps & { isConnected: boolean }) {
  const [table, leaveTable] = useLastTable(room);
  useGoingBy(selfIn(room)?.name);
  if (!table)
    return (
      <>
        <ModerateBar room={room.id} />
        <Lounge room={room} chat={chat} isConnected={isConnected} />
      </>
    );
  return <AtTable room={room} chat={chat} match={table} onLeave={leaveTable} />;
}

function AtTable({ room, chat, match, onLeave }: ChatProps & { match: string; onLeave(): void }) {
  const t = useRoomText();
  const drawer = useRoomDrawer({ room, chat });
  const sequel = {
    next: <PlayAgain room={room} brief />,
    score: <ScoreTable room={room} />,
    leave: (
      <Button size="sm" icon={DoorOpen} onClick={once(onLeave)}>
        {t('back')}
      </Button>
    ),
  };
  const slots: RoomSlots = {
    id: room.id,
    tools: drawer.opener,
    overlay: (
      <>
        {drawer.overlay}
        <NewSettings room={room} />
      </>
    ),
    chat: (
      <>
        <NewSettings room={room} />
        <ChatPanel room={room} chat={chat} />
      </>
    ),
    sequel: room.match === null ? sequel : null,
  };
  return <MatchScreen id={match} room={slots} />;
}
